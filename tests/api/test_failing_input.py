"""The smallest input on which an answer fails."""

import ast
import contextlib
import functools
import http.client
import json

import pytest

from support.client import refusal
from support.teacher import Teacher, calls, texts
from support.waiting import wait_for_end, wait_for_spinning

LARGEST = "def largest(numbers):\n    return max(numbers)\n"
FROM_ZERO = """
def largest(numbers):
    best = 0
    for number in numbers:
        best = max(best, number)
    return best
"""
SIGNATURE = "largest(numbers: list[int]) -> int"


def described(teacher, shape: dict, files=None, **keys):
    cases = calls(([30, 80, 20, 50], 80))
    files = {"solution.py": LARGEST} if files is None else files
    return teacher.set(cases, [], files, signature=SIGNATURE, inputs={"numbers": shape}, **keys)


def shown(diagnosis: dict) -> tuple[str, str, str]:
    case = diagnosis["counterexample"]
    return case["input"], case["expected"], case["actual"]


def arguments(diagnosis: dict) -> list:
    call = ast.parse(diagnosis["counterexample"]["input"], mode="eval").body
    return [ast.literal_eval(argument) for argument in call.args]


def test_an_answer_that_passes_every_case_is_still_caught(teacher):
    exercise = described(teacher, {"length": [1, 50], "each": {"range": [-500, 500]}})
    assert exercise.grade(FROM_ZERO)["all_passed"]
    diagnosis = exercise.diagnose(FROM_ZERO)
    assert shown(diagnosis) == ("largest([-1])", "-1", "0")
    assert diagnosis["cases_passed"]
    assert diagnosis["found_fault"]
    assert not diagnosis["counterexample"]["inferred"]


def test_a_right_answer_gets_no_input_and_no_line(teacher):
    exercise = described(teacher, {"length": [1, 50], "each": {"range": [0, 500]}})
    diagnosis = exercise.diagnose(FROM_ZERO)
    assert "counterexample" not in diagnosis
    assert (diagnosis["found_fault"], diagnosis["lines"], diagnosis["proved"]) == (False, [], False)


def test_shrinking_keeps_to_the_constraints(teacher):
    shape = {"length": [3, 50], "distinct": True, "each": {"range": [20, 500]}}
    diagnosis = described(teacher, shape).diagnose("def largest(numbers):\n    return numbers[0]\n")
    assert sorted(*arguments(diagnosis)) == [20, 21, 22]


def test_the_exercises_own_validator_is_obeyed(teacher):
    check = "def valid(numbers):\n    return len(numbers) % 2 == 0\n"
    exercise = described(teacher, {"length": [1, 50]}, {"solution.py": LARGEST, "check.py": check})
    assert len(*arguments(exercise.diagnose("def largest(numbers):\n    return 80\n"))) == 2


def test_the_limits_that_a_program_names_are_tried(teacher):
    solution = "def fee(grams):\n    return 3 if grams <= 7321 else 5\n"
    exercise = teacher.set(
        calls((10, 3), (900000, 5)),
        files={"solution.py": solution},
        signature="fee(grams: int) -> int",
        inputs={"grams": {"range": [1, 1000000]}},
    )
    assert shown(exercise.diagnose(solution.replace("<=", "<"))) == ("fee(7321)", "3", "5")


def test_a_programs_input_is_shrunk_with_its_count(teacher):
    exercise = teacher.set_program(
        "input()\nprint(len(set(input().split())))\n",
        ["6\n5 80 5 31 9 9\n"],
        inputs={"values": {"type": "list[int]", "length": [1, 90], "each": {"range": [1, 99]}}},
        input_format="{len(values)}\n{values}\n",
    )
    assert shown(exercise.diagnose("print(input())\n")) == ("2\n1 1\n", "1\n", "2\n")


def test_a_fault_that_needs_a_long_input_is_found(teacher):
    solution = "def size(word):\n    return len(word) - len(word.lstrip(word[:1]))\n"
    exercise = teacher.set(
        calls(("aab", 2)),
        files={"solution.py": solution},
        signature="size(word: str) -> int",
        inputs={"word": {"length": [0, 60]}},
    )
    (word,) = arguments(
        exercise.diagnose(
            solution.replace(
                "return len(word) - len(word.lstrip(word[:1]))",
                "return min(19, len(word) - len(word.lstrip(word[:1])))",
            )
        )
    )
    assert word == word[0] * 20


def test_a_class_gets_the_fewest_calls(teacher):
    answer = """
class Cloakroom:
    def __init__(self, hooks):
        self.hooks = [None] * hooks
    def hang(self, owner):
        return 0
    def collect(self, owner):
        pass
    def __getattr__(self, name):
        raise AttributeError(name)
"""
    diagnosis = teacher.hone.post("/api/exercises/cloakroom/diagnose", code=answer)
    first, *rest = diagnosis["counterexample"]["input"].split("\n")
    assert (first, len(rest)) == ("it = Cloakroom(1)", 1)


def test_with_no_reference_a_crash_is_shrunk(teacher):
    answer = "def largest(numbers):\n    return max(numbers) + 0 // (len(numbers) - 2)\n"
    diagnosis = described(teacher, {"length": [1, 50]}, files={}).diagnose(answer)
    assert shown(diagnosis) == ("largest([0, 0])", "", "")
    assert diagnosis["counterexample"]["diagnostics"][0]["id"].startswith("python.zero-division")


def test_with_no_reference_and_no_description_an_examples_crash_is_shrunk(teacher):
    examples = ["largest([3, 8, 8, 5, 1, 6])", "largest([2])", "largest([4, 1])"]
    exercise = teacher.set_calls(LARGEST, examples, solution=None)
    answer = "def largest(numbers):\n    return max(numbers) if len(numbers) < 3 else numbers[9]\n"
    assert arguments(exercise.diagnose(answer)) == [[1, 1, 1]]


def test_a_reference_that_fails_its_own_examples_is_not_believed(teacher):
    broken = {"solution.py": "def largest(numbers):\n    return min(numbers)\n"}
    assert not described(teacher, {"length": [1, 9]}, broken).diagnose(LARGEST)["found_fault"]


def test_an_endless_loop_gets_a_small_input(teacher):
    answer = """def largest(numbers):
    while len(numbers) > 1:
        numbers.sort()
    return numbers[0]
"""
    diagnosis = described(teacher, {"length": [1, 50]}, time_limit=1).diagnose(answer)
    assert diagnosis["counterexample"]["verdict"] == "time_limit"
    assert len(*arguments(diagnosis)) == 2


class TestWithNoDescription:
    POSITION = "def position(x, items):\n    return sum(item < x for item in items)\n"

    def test_inputs_are_made_from_the_examples(self, teacher):
        exercise = teacher.set_calls(LARGEST, ["largest([3, 8, 5, 1, 6, 2])", "largest([4, 9, 7])"])
        diagnosis = exercise.diagnose("def largest(numbers):\n    return numbers[1]\n")
        assert shown(diagnosis) == ("largest([2, 1])", "2", "1")
        assert diagnosis["counterexample"]["inferred"]

    def test_an_edge_that_the_examples_forgot_is_tried_and_called_made_up(self, teacher):
        exercise = teacher.set_calls(LARGEST, ["largest([3, 8, 5])", "largest([4, 1])"])
        diagnosis = exercise.diagnose(FROM_ZERO)
        assert shown(diagnosis) == ("largest([-1])", "-1", "0")
        assert "only if the exercise allows" in diagnosis["summary"]

    def test_what_the_statement_promises_is_kept(self, teacher):
        examples = ["largest([3, 8, 5])", "largest([4, 1])"]
        exercise = teacher.set_calls(LARGEST, examples, prompt="The numbers are positive.")
        assert not exercise.diagnose(FROM_ZERO)["found_fault"]

    def test_lists_stay_sorted_if_all_are(self, teacher):
        lists = ["[1, 4, 6, 9]", "[2, 3, 8]", "[0, 5, 7, 8, 9]", "[3, 6]"]
        exercise = teacher.set_calls(
            self.POSITION, [f"position({x}, {y})" for x, y in enumerate(lists, 3)]
        )
        answer = "import bisect\ndef position(x, items):\n    return bisect.bisect_left(items, x)\n"
        assert not exercise.diagnose(answer)["found_fault"]

    def test_a_count_stays_within_its_list(self, teacher):
        solution = "def first(items, k):\n    return items[:k]\n"
        exercise = teacher.set_calls(solution, ["first([5, 2, 7, 1], 4)", "first([9, 3, 8], 1)"])
        answer = "def first(items, k):\n    return [items[i] for i in range(k)]\n"
        assert not exercise.diagnose(answer)["found_fault"]

    def test_rows_do_not_tie_where_none_did(self, teacher):
        solution = "def by_age(rows):\n    return sorted(rows, key=lambda row: row[1])\n"
        examples = ["by_age([('b', 4), ('a', 2), ('b', 3)])", "by_age([('a', 5), ('b', 1)])"]
        answer = solution.replace("(rows, key", "(rows[::-1], key")
        assert not teacher.set_calls(solution, examples).diagnose(answer)["found_fault"]

    def test_a_word_that_the_reference_names_is_not_misspelt(self, teacher):
        solution = "def sign(word):\n    return 1 if word == 'up' else -1\n"
        exercise = teacher.set_calls(solution, ["sign('up')", "sign('down')"])
        answer = "def sign(word):\n    return {'up': 1, 'down': -1}[word]\n"
        assert not exercise.diagnose(answer)["found_fault"]

    def test_a_promise_that_cannot_be_checked_ends_the_guessing(self, teacher):
        solution = "def common(word):\n    return max(word, key=word.count)\n"
        prompt = "Return the commonest letter; if several tie, any of them."
        exercise = teacher.set_calls(
            solution, ["common('hello')", "common('banana')"], prompt=prompt
        )
        assert not exercise.diagnose(solution.replace("max(word", "max(word[::-1]"))["found_fault"]

    def test_the_statements_limits_are_kept_and_reached(self, teacher):
        solution = "def age(year):\n    return 2100 - year\n"
        prompt = "The year is from 1583 to 2100."
        exercise = teacher.set_calls(solution, ["age(2020)", "age(1999)"], prompt=prompt)
        assert arguments(exercise.diagnose("def age(year):\n    return year\n")) == [1583]
        assert arguments(exercise.diagnose(solution.replace("year\n", "year or 1\n"))) == [2100]

    def test_a_programs_layout_is_guessed(self, teacher):
        solution = "import sys\nprint(max(map(int, sys.stdin.read().split()[1:])))\n"
        exercise = teacher.set_program(solution, ["5\n3 1 8 2 6\n", "3\n4 9 7\n"])
        diagnosis = exercise.diagnose("input()\nprint(input().split()[0])\n")
        assert shown(diagnosis) == ("2\n1 2\n", "2\n", "1\n")

    def test_input_with_a_grammar_is_left_as_it_is(self, teacher):
        exercise = teacher.set_program("print(eval(input()))\n", ["1 + 2\n", "9 - 3 - 2 + 4\n"])
        diagnosis = exercise.diagnose("print(sum(map(int, input().split()[::2])))\n")
        assert shown(diagnosis) == ("9 - 3 - 2 + 4\n", "8\n", "18\n")
        assert not diagnosis["counterexample"]["inferred"]


class TestHiddenCases:
    def test_one_is_never_shown_nor_shrunk(self, teacher):
        solution = "def size(word):\n    return len(word)\n"
        exercise = teacher.set_calls(solution, ["size('ab')", "size('abba')"], ["size('zqzqx')"])
        diagnosis = exercise.diagnose(
            "def size(word):\n    return {'z': 0}[word] if 'z' in word else len(word)\n"
        )
        assert "counterexample" not in diagnosis
        assert "hidden case" in diagnosis["summary"]
        assert "zq" not in json.dumps(diagnosis)

    def test_a_program_cannot_keep_one_for_later(self, teacher):
        hoarder = """
import os
def largest(numbers):
    os.kept = getattr(os, "kept", []) + [numbers]
    print(os.kept)
    return max(numbers) if len(numbers) > 2 else os.kept
"""
        exercise = teacher.set(
            calls(([1, 2, 3], 3)),
            calls(([987654, 2, 3], 987654)),
            {"solution.py": LARGEST},
            signature=SIGNATURE,
            inputs={"numbers": {"length": [1, 9]}},
        )
        diagnosis = exercise.diagnose(hoarder)
        assert "[1, 2, 3]" in diagnosis["counterexample"]["printed"]
        assert "987654" not in json.dumps(diagnosis)


@pytest.mark.parametrize(
    ("language", "code", "line"),
    [
        ("python", "print(1)\nif True\n    pass\n", 2),
        ("c", "int main(void)\n{\n    return x;\n}\n", 3),
    ],
)
def test_code_that_does_not_compile_gets_its_error(teacher, language, code, line):
    diagnosis = teacher.set(texts(("", "1\n"))).diagnose(code, language)
    assert (diagnosis["lines"], diagnosis["proved"]) == ([line], False)
    assert diagnosis["diagnostics"][0]["line"] == line
    assert "counterexample" not in diagnosis


def test_a_broken_rule_is_a_fault(teacher):
    exercise = described(teacher, {"length": [1, 9]}, rubric=[{"must_not_call": "max"}])
    diagnosis = exercise.diagnose(LARGEST)
    assert (diagnosis["cases_passed"], diagnosis["found_fault"]) == (True, True)
    assert [(item["id"], item["line"]) for item in diagnosis["diagnostics"]] == [("grade.rule", 2)]


def test_a_prediction_has_nothing_to_diagnose(teacher):
    response = teacher.hone.http.post("/api/exercises/two-lamps/diagnose", json={"code": "1"})
    assert "prediction" in refusal(response, 400, "invalid")


def test_hanging_up_cancels_the_search_and_runs_go_on_meanwhile(start_hone, account):
    limits = {"HONE_RUN_TIMEOUT": 600, "HONE_RUN_CPU_SECONDS": 600, "HONE_RUN_JOBS": 1}
    teacher = Teacher(functools.partial(start_hone, **limits), account.new_folder())
    exercise = described(teacher, {"length": [1, 9]}, time_limit=600)
    body = json.dumps({"code": "def largest(numbers):\n    while True:\n        pass\n"})
    connection = http.client.HTTPConnection("127.0.0.1", teacher.hone.port)
    with contextlib.closing(connection):
        headers = {"Authorization": f"Bearer {teacher.hone.token}"}
        connection.request("POST", f"{exercise.path}/diagnose", body, headers)
        programs = wait_for_spinning(teacher.hone.process.pid)
        assert teacher.hone.run("print(1)")["stdout"] == "1\n"
    wait_for_end(programs)
