"""`hone hint`."""

import json
import signal
import subprocess

import pytest

from support.teacher import calls, exercise_files, write_files
from support.waiting import wait_for_end, wait_for_spinning

RIGHT = "def least(xs):\n    return min(xs)\n"
BACKWARDS = """def least(xs):
    best = xs[0]
    for x in xs:
        if x > best:
            best = x
    return best
"""
EXERCISE = exercise_files(
    calls(([12, 11, 40, 7], 7)),
    files={"solution.py": RIGHT},
    signature="least(xs: list[int]) -> int",
    inputs={"xs": {"length": [1, 30], "each": {"range": [0, 99]}}},
    time_limit=600,
)


@pytest.fixture
def folder(account):
    return write_files(account.new_folder() / "least", EXERCISE).parent


@pytest.fixture
def hint(account, folder):
    def run(files, *options):
        write_files(folder, files)
        return account.command("hint", *options, "least", next(iter(files)), cwd=folder)

    return run


def test_a_right_answer_exits_with_0(hint):
    result = hint({"mine.py": RIGHT})
    assert (result.returncode, result.stdout) == (
        0,
        "Every case passes, and so does every input that Hone made.\n",
    )


def test_the_input_and_the_line_are_printed(hint):
    result = hint({"mine.py": BACKWARDS})
    assert result.returncode == 1
    assert "  expected  0\n" in result.stdout
    assert "mine.py:4:14: error: The comparison on line 4 asks the wrong question" in result.stdout
    assert result.stdout.endswith("a small change at line 4, and then every case passed.\n")


def test_json_is_the_diagnosis(hint):
    diagnosis = json.loads(hint({"mine.py": BACKWARDS}, "--json").stdout)
    assert (diagnosis["lines"], diagnosis["proved"]) == ([4], True)
    assert diagnosis["counterexample"]["input"] in ("least([0, 1])", "least([1, 0])")


def test_the_line_can_be_left_to_the_learner(hint):
    diagnosis = json.loads(hint({"mine.py": BACKWARDS}, "--json", "--input-only").stdout)
    assert (diagnosis["lines"], diagnosis["counterexample"]["actual"]) == ([], "1")


@pytest.mark.parametrize("line_end", ["\r\n", "\r"])
def test_other_line_ends_and_a_byte_order_mark_give_the_same(hint, line_end):
    saved = b"\xef\xbb\xbf" + BACKWARDS.replace("\n", line_end).encode()
    assert hint({"mine.py": saved}).stdout == hint({"mine.py": BACKWARDS}).stdout


def test_a_module_beside_the_answer_is_used(hint):
    answer = "from tools import smaller\n" + BACKWARDS.replace("x > best", "smaller(best, x)")
    result = hint(
        {"mine.py": answer, "tools.py": "def smaller(a, b):\n    return a < b\n"}, "--json"
    )
    assert (json.loads(result.stdout)["lines"], json.loads(result.stdout)["proved"]) == ([5], True)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["least"], "Something is missing"),
        (["least", "absent.py"], "Cannot read absent.py"),
        (["nowhere", "least/solution.py"], "nowhere"),
        (["two-lamps", "least/solution.py"], "prediction"),
    ],
)
def test_wrong_use_exits_with_2(account, folder, arguments, cause):
    result = account.command("hint", *arguments, cwd=folder)
    assert (result.returncode, result.stdout) == (2, "")
    assert cause in result.stderr


def test_ctrl_c_ends_the_search_and_its_programs(account, folder):
    write_files(folder, {"mine.py": "def least(xs):\n    while True:\n        pass\n"})
    limits = {"HONE_RUN_TIMEOUT": 600, "HONE_RUN_CPU_SECONDS": 600}
    arguments = ["hint", "least", "mine.py"]
    with account.spawn(arguments, limits, cwd=folder, stderr=subprocess.PIPE, text=True) as process:
        try:
            programs = wait_for_spinning(process.pid)
            process.send_signal(signal.SIGINT)
            assert "stopped" in process.communicate(timeout=60)[1]
        finally:
            process.kill()
    wait_for_end(programs)
