"""Cases that check.py makes, because they are too large to write out."""

import json

import pytest

from support.practice import Practice
from support.teacher import calls, exercise_files, texts, verdicts

MAKERS = """
def many():
    return [list(range(20_000))]
"""
RIGHT = "def total(numbers):\n    return sum(numbers)\n"
# It sleeps, so that no machine is quick enough, and no core is kept busy.
SLOW = """import time
def total(numbers):
    if len(numbers) > 9999:
        time.sleep(600)
    result = 0
    for number in numbers:
        result += number
    return result
"""
HINT = "Where does the time go?"


def summing(large=({"made_by": "many", "expect": 199990000},), files=None, **keys):
    return exercise_files(
        calls(([1, 2], 3)),
        [*large, *calls(([5], 5))],
        {"check.py": MAKERS, "solution.py": RIGHT, **(files or {})},
        **{"signature": "total(numbers: list[int]) -> long", "slow": HINT, **keys},
    )


@pytest.fixture(scope="module")
def exercise(teacher):
    inputs = {"numbers": {"length": [0, 20000], "each": {"range": [0, 20000]}}}
    return teacher.add(summing(time_limit=2, inputs=inputs))


def test_a_large_case_is_hidden_and_comes_last(exercise):
    assert exercise.read()["hidden_count"] == 2
    assert exercise.verdicts(RIGHT) == ["passed"] * 3
    grade = exercise.grade("def total(numbers):\n    return sum(numbers[:9999])\n")
    assert verdicts(grade) == ["passed", "passed", "wrong_answer"]
    assert "hint" not in grade and "19999" not in json.dumps(grade)


def test_it_is_not_made_while_another_case_fails(exercise):
    assert exercise.verdicts("def total(numbers): return 3") == [
        "passed",
        "wrong_answer",
        "skipped",
    ]
    assert exercise.verdicts("def total(") == ["compile_error"] * 3


def test_an_answer_that_is_only_slow_is_offered_the_hint_for_that(exercise):
    practice = Practice(exercise.client, exercise.read()["id"])
    state = practice.submit(SLOW)
    assert verdicts(state["grade"]) == ["passed", "passed", "time_limit"]
    assert state["mistake_hint_waits"]
    assert practice.do("mistake-hint")["grade"]["hint"] == HINT


def test_the_edit_that_broke_a_large_case_is_found(exercise):
    practice = Practice(exercise.client, exercise.read()["id"], fresh=True)
    for text in (RIGHT, RIGHT.replace("sum(numbers)", "sum(numbers[:9])")):
        practice.answer.change(content=text)
    found = practice.client.stream(f"{practice.path}/breakage").finish()["breakage"]
    assert (found["case"]["label"], found["edit"]["before"]) == ("Hidden case 2", RIGHT)


def test_a_diagnosis_neither_passes_nor_proves_what_fails_a_large_case(exercise):
    short = SLOW.replace("time.sleep(600)", "return -1")
    found = exercise.diagnose(short)
    assert (found["cases_passed"], found["found_fault"]) == (False, True)
    assert found["summary"].endswith("but gave a wrong answer on a large one.")

    found = exercise.diagnose(short.replace("result = 0", "result = 1"))
    assert (found["lines"], found["proved"]) == ([5], False)
    assert exercise.diagnose(RIGHT.replace("(numbers)\n", "(numbers) + 1\n"))["proved"]


NODES = """
def ends(head, pairs, scale):
    while head.next:
        head = head.next
    return [float(head.value), pairs[-1][1] * scale, float(isinstance(pairs[0], tuple))]
"""
TALLY = """
class Tally:
    def __init__(self, start): self.sum = start
    def add(self, amount): self.sum += amount
    def total(self): return self.sum
"""
KINDS = {
    "function": (
        NODES,
        "[list(range(500)), [[1, 2]] * 500, 2]",
        calls(([1], [[0, 1]], 0.5, [1, 0.5, 1])),
        "ends(head: ListNode, pairs: list[tuple[int, int]], scale: float) -> list[float]",
        ("head.value", "head.value % 2"),
    ),
    "class": (
        TALLY,
        '[("Tally", 0), *[("add", 1), ("total",)] * 500]',
        [{"calls": [{"Tally": [1]}, {"total": [], "expect": 1}]}],
        ["Tally(start: int)", "add(amount: int)", "total() -> int"],
        ("return self.sum", "return self.sum % 99"),
    ),
    "program": (
        "print(len(input()))",
        '"x" * 500',
        texts(("ab", "2")),
        None,
        ("input()", "input()[:9]"),
    ),
}


@pytest.mark.parametrize("kind", KINDS)
def test_with_no_expect_the_solution_answers(teacher, kind):
    solution, made, visible, signature, spoiling = KINDS[kind]
    files = {"solution.py": solution, "check.py": f"def many():\n    return {made}\n"}
    keys = {"signature": signature} if signature else {}
    exercise = teacher.set(visible, [{"made_by": "many"}], files, **keys)
    assert exercise.verdicts(solution) == ["passed", "passed"]
    assert exercise.verdicts(solution.replace(*spoiling)) == ["passed", "wrong_answer"]


@pytest.mark.parametrize(
    ("body", "message"),
    [("return 1 / 0", "ended with an error"), ("return [['a']]", "with the signature's types")],
)
def test_a_broken_maker_is_the_fault_of_the_exercise(teacher, body, message):
    exercise = teacher.add(summing(files={"check.py": f"def many():\n    {body}\n"}))
    reply = exercise.client.http.post(f"{exercise.path}/grade", json={"code": RIGHT})
    assert message in reply.json()["error"]["message"]
