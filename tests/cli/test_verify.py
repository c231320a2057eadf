"""`hone content verify` finds each way in which an exercise can be wrong."""

import json
import re

import pytest

from support.account import REPOSITORY
from support.teacher import calls, exercise_files, write_files

SOLUTION = "def half(n):\n    return n // 2\n"


def half(files=None, **changes):
    keys = {
        "visible": calls((4, 2), (5, 2)),
        "signature": "half(n: int) -> int",
        "languages": ["python"],
        "inputs": {"n": {"range": [0, 99]}},
        "mistakes": [{"file": "up.py", "hint": "Round down."}],
    }
    sound = {"solution.py": SOLUTION, "up.py": "def half(n): return (n + 1) // 2"}
    return exercise_files(files={**sound, **(files or {})}, **{**keys, **changes})


def verify(account, folder, *flags):
    done = account.command("content", "verify", folder, "--json", *flags)
    report = json.loads(done.stdout)
    assert done.returncode == (0 if report["passed"] else 1)
    return report


TWINS = [{"file": "up.py", "hint": "One."}, {"file": "twin.py", "hint": "Two."}]
FAULTS = {
    r"solution\.py: It should pass.*It gave: 3": half({"solution.py": "def half(n): return n - 2"}),
    "starter passes already": half({"starter.py": SOLUTION}),
    "starter should compile": half({"starter.py": "def half(n):"}),
    r"up\.py: This mistake passes": half({"up.py": SOLUTION}),
    r"up\.py: This mistake earns no hint": half({"up.py": "def half("}),
    r"twin\.py: This mistake earns another's hint": half(
        {"twin.py": "def half(n): return -(-n // 2)"}, mistakes=TWINS
    ),
    r"yaml:\d+: `n` does not fit its `range`": half(inputs={"n": {"range": [0, 4]}}),
    r"ended with an error.*half\(0\)": half({"solution.py": "def half(n): return n * n // n // 2"}),
    r"did not agree.*half\(-": half(
        {"solution.c": "int half(int n) { return n / 2; }"},
        languages=["python", "c"],
        inputs={"n": {"range": [-9, 9]}},
    ),
    r"brute\.py: .*did not agree.*half\(7\)": half(
        {"brute.py": "def half(n): return 0 if n == 7 else n // 2"}
    ),
    r"yaml:\d+: `n` does not fit": half(
        {"check.py": "def huge(): return [100]"}, hidden=[{"made_by": "huge"}]
    ),
    r"yaml:\d+: `check` does not accept.*too few parameters": half(
        {"check.py": "def check(n): pass"}
    ),
    "`valid` refuses this case": half({"check.py": "def valid(n): return n != 5"}),
    r"Only \d+ of \d+ generated": half(
        {"check.py": "def valid(n): return n in (4, 5)"},
        inputs={"n": {"one_of": [4, 5, *range(1000, 2000)]}},
    ),
    r"program\.py: It should pass": exercise_files(
        files={"program.py": "print(1)"}, kind="predict", expect="2"
    ),
}


def test_each_fault_is_found_and_a_sound_exercise_is_proved(account):
    folder = account.new_folder()
    for number, files in enumerate([*FAULTS.values(), half()]):
        write_files(folder / str(number), files)
    *faulty, sound = verify(account, folder)["exercises"]
    assert (sound["passed"], sound["faults"], sound["notices"]) == (True, [], [])
    for pattern, proof in zip(FAULTS, faulty, strict=True):
        assert not proof["passed"], pattern
        assert len(proof["faults"]) == 1 and re.search(pattern, proof["faults"][0]), proof


def test_only_what_passed_and_has_not_changed_is_skipped(account):
    folder = account.new_folder()
    for name, files in {"a": half(), "b": half(), "c": half({"up.py": SOLUTION})}.items():
        write_files(folder / name, files | {"statement.md": str(folder / name)})

    def skipped(*flags):
        return [e["id"] for e in verify(account, folder, *flags)["exercises"] if e["skipped"]]

    assert skipped() == []
    assert skipped() == ["a", "b"]
    write_files(folder / "b", {"up.py": "def half(n): return n"})
    assert skipped() == ["a"]
    assert skipped("--all") == []


def test_the_manuals_first_exercise_is_proved(account):
    manual = (REPOSITORY / "docs/authoring.md").read_text()
    files = dict(re.findall(r"^`([\w.]+)`:\n\n```\w+\n(.*?)^```", manual, re.MULTILINE | re.DOTALL))
    assert set(files) == {"statement.md", "solution.py", "exercise.yaml"}
    assert verify(account, write_files(account.new_folder() / "count-above", files))["passed"]


@pytest.mark.parametrize("arguments", [["verify", "nowhere"], ["prove"]])
def test_wrong_use_exits_with_2(account, arguments):
    done = account.command("content", *arguments)
    assert done.returncode == 2 and arguments[-1] in done.stderr
