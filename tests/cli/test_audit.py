"""`hone content audit` finds the cases that an exercise lacks."""

import json

from support.teacher import calls, exercise_files, write_files

SOLUTION = "def passes(score):\n    return score >= 50\n"


def audit(account, *cases, large=(), files=None, **keys):
    files = exercise_files(
        calls(*cases),
        large,
        {"solution.py": SOLUTION, **(files or {})},
        signature="passes(score: int) -> bool",
        inputs={"score": {"range": [0, 1000]}},
        **keys,
    )
    done = account.command("content", "audit", write_files(account.new_folder(), files), "--json")
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout)


def test_a_survivor_comes_with_the_case_that_is_missing(account):
    report = audit(account, (0, False), (49, False), (51, True))
    survivors = report["exercises"][0]["survivors"]
    assert report["caught"] == report["mutants"] - len(survivors) > 0
    assert {
        "line": 2,
        "before": "return score >= 50",
        "after": "return score > 50",
        "fails_on": "passes(50)",
    } in survivors

    report = audit(account, (0, False), (49, False), (50, True), (51, True))
    assert report["caught"] == report["mutants"]


def test_brute_force_is_tried_on_the_stored_and_the_large_cases(account):
    files = {
        "check.py": "def top(): return [1000]",
        "brute.py": "def passes(score): return score in range(51, 999)",
    }
    report = audit(account, (0, False), (50, True), large=[{"made_by": "top"}], files=files)
    (result,) = report["exercises"]
    assert result["disputed"].startswith("exercise.yaml:")
    assert result["brute_force"] == "wrong_answer"
    assert result["room"] > 0
