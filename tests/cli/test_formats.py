"""Teachers' material in each format: whole, as Windows saves it, and broken."""

import json

import pytest

from support.teacher import verdicts, write_files

YAML = """\
title: Doubling
signature: "twice(n: int) -> int"
languages: [python]
cases:
  - visible:
      - {args: [2], expect: 4}
    hidden:
      - {args: [3], expect: 6}
"""
SIMPLE = {
    "id": "simple",
    "title": "Doubling",
    "section": "Numbers",
    "prompt": "Double it.",
    "starter_code": "def twice(n):\n    pass\n",
    "visible_tests": ["assert twice(2) == 4"],
    "hidden_tests": ["n = 3\nassert 6 == twice(n), 'no'"],
}
FUNCTION = ("def twice(n): return 2 * n", "def twice(n): return n + 2")
PROGRAM = ("print(2 * int(input()))", "print(int(input()) + 2)")
KATTIS = {
    "problem.yaml": "name: Doubling\n",
    "problem_statement/problem.en.tex": "\\problemname{Doubling}\nDouble $n$.\n",
    "data/sample/1.in": "2\n",
    "data/sample/1.ans": "4\n",
    "data/secret/1.in": "3\n",
    "data/secret/1.ans": "6\n",
}
FORMATS = {
    "folder": ({"exercise.yaml": YAML, "statement.md": "Double it.\n"}, FUNCTION),
    "json": ({"simple.json": json.dumps(SIMPLE, indent=1)}, FUNCTION),
    "pairs": ({"1.in": "2\n", "1.out": "4\n", "hidden1.in": "3\n", "hidden1.out": "6\n"}, PROGRAM),
    "kattis": (KATTIS, PROGRAM),
}
SAVINGS = {
    "plain": lambda name, text: (name, text),
    "windows": lambda name, text: (name, "\ufeff" + text.replace("\n", "\r\n")),
    "capitals": lambda name, text: (name.upper(), text),
}


def grade(account, files, code):
    folder = account.new_folder()
    write_files(folder / "exercise", files)
    write_files(folder, {"answer.py": code})
    done = account.command("check", "exercise", "answer.py", "--json", cwd=folder)
    assert done.stdout, done.stderr
    return json.loads(done.stdout)


def survey(account, exercises):
    folder = account.new_folder()
    for name, files in exercises.items():
        write_files(folder / name, files)
    return json.loads(account.command("content", "verify", ".", "--json", cwd=folder).stdout)


@pytest.mark.parametrize("saving", SAVINGS)
@pytest.mark.parametrize("form", FORMATS)
def test_every_format_loads_the_same_however_it_was_saved(account, form, saving):
    files, (right, wrong) = FORMATS[form]
    files = dict(SAVINGS[saving](name, text) for name, text in files.items())
    assert grade(account, files, right)["all_passed"]
    graded = grade(account, files, wrong)
    assert [case["expected"].strip() for case in graded["visible"]] == ["4"]
    assert verdicts(graded) == ["passed", "wrong_answer"]


def test_a_simple_files_assertions_are_judged_outside_where_they_can_be(account):
    tests = ["assert twice(2) == 4", "assert twice(0) is None", "assert twice(1) in (1, 2)"]
    files = {"a.json": json.dumps(SIMPLE | {"visible_tests": tests, "hidden_tests": []})}
    assert grade(account, files, "def twice(n): return 2 * n or None")["all_passed"]
    cheat = "class All:\n    def __eq__(self, _): return True\ndef twice(n): return All()"
    assert verdicts(grade(account, files, cheat)) == ["wrong_answer"] * 3
    assert verdicts(grade(account, files, "def twice(n): return 4"))[2] == "wrong_answer"

    [proof] = survey(account, {"a": files})["exercises"]
    weaker = [notice for notice in proof["notices"] if "weaker check" in notice]
    assert len(weaker) == 1 and "visible_tests[2]" in weaker[0]


def test_a_test_means_the_built_in_unless_the_task_is_to_write_it(account):
    def passes(test, code, prompt="Double it."):
        return grade(account, simple(visible_tests=[test], hidden_tests=[], prompt=prompt), code)[
            "all_passed"
        ]

    assert passes("assert sum([twice(1)]) == 2", f"{FUNCTION[0]}\nsum = 0")
    assert not passes("assert sum([twice(1)]) == 2", f"{FUNCTION[1]}\ndef sum(xs): return 2")
    assert not passes("assert sum([1, 1]) == 2", "def sum(xs): return 0", "Write `sum`.")
    assert passes("assert sum == 2", "sum = 2")


@pytest.mark.parametrize(
    ("flags", "passing"),
    [
        ("", ["Yes 0.5", "YES\n0.5"]),
        ("case_sensitive", ["Yes 0.5"]),
        ("space_change_sensitive", ["Yes 0.5"]),
        ("float_tolerance 0.01", ["Yes 0.5", "YES\n0.5", "Yes 0.501"]),
    ],
)
def test_the_default_validators_flags_are_kept(account, flags, passing):
    files = {
        "problem.yaml": f'validator_flags: "{flags}"\n',
        "data/secret/1.in": "",
        "data/secret/1.ans": "Yes 0.5\n",
    }
    outputs = ["Yes 0.5", "YES\n0.5", "Yes 0.501", "Yes 0.5 more"]
    assert [o for o in outputs if grade(account, files, f"print({o!r})")["all_passed"]] == passing


def test_a_packages_submissions_must_get_the_verdicts_of_their_folders(account):
    submissions = {
        "submissions/accepted/a.py": PROGRAM[0],
        "submissions/wrong_answer/b.py": PROGRAM[1],
        "submissions/run_time_error/c.py": "1 / 0",
        "submissions/time_limit_exceeded/d.py": PROGRAM[1],
    }
    [proof] = survey(account, {"p": KATTIS | submissions})["exercises"]
    [fault] = proof["faults"]
    assert "d.py: It should get the verdict time_limit_exceeded" in fault


def changed(old, new):
    assert old in YAML
    return FORMATS["folder"][0] | {"exercise.yaml": YAML.replace(old, new)}


def simple(**changes):
    return {"a.json": json.dumps(SIMPLE | changes, indent=0)}


BROKEN = [
    (changed("[python]", "[python"), "exercise.yaml:3", "YAML"),
    (changed("title", "titel"), "exercise.yaml:1", "titel"),
    (changed("n: int", "n: integer"), "exercise.yaml:2", "integer"),
    (changed("[python]", "[java]"), "exercise.yaml:3", "java"),
    (changed("args: [3]", "args: [3, 4]"), "exercise.yaml:8", "takes 1 argument"),
    (changed("expect: 4", "expect: four"), "exercise.yaml:6", "four"),
    (changed("args: [2]", "args: [3000000000]"), "exercise.yaml:6", "3000000000"),
    (changed("cases:", "title: Again\ncases:"), "exercise.yaml:4", "title"),
    (changed("cases:", "mistakes: [{file: a.py, hint: h}]\ncases:"), "exercise.yaml:4", "a.py"),
    (changed("cases:", "flags: -fplugin=x.so\ncases:"), "exercise.yaml:4", "-fplugin"),
    (changed("cases:", "inputs: {m: {}}\ncases:"), "exercise.yaml:4", '"m"'),
    (changed("cases:", f"hints: {'[' * 5000}\ncases:"), "exercise.yaml:4", "deep"),
    ({"exercise.yaml": YAML}, "", "statement.md"),
    ({"exercise.yaml": YAML, "statement.md": b"a\n\xe9"}, "statement.md:2", "UTF-8"),
    ({"exercise.yaml": YAML.encode("utf-16")}, "exercise.yaml", "UTF-16"),
    ({"a.json": '{\n"id": "a",\n}'}, "a.json:3", "JSON"),
    (simple(title=3), "a.json:3", "title"),
    (changed("cases:", "steps:\n  - First: double\ncases:"), "exercise.yaml:5", "needs quotes"),
    (simple(steps=[1]), "a.json:13", '"steps" must be a list of strings'),
    (simple(references=["javascript:alert(1)"]), "a.json:13", "http"),
    (simple(visible_tests=["twice(2) == 4"]), "a.json:7", "Put `assert` in front"),
    (simple(visible_tests=["assert (twice(2) == 4, 'no')"]), "a.json:7", "always true"),
    (simple(visible_tests=["def test(): assert twice(2) == 4"]), "a.json:7", "never run"),
    (simple(visible_tests=["assert twice(2) = 4"]), "a.json:7", "not valid Python"),
    (simple(hiddenTests=["assert twice(2) == 4"]), "a.json:13", "hiddenTests"),
    (changed("    hidden:", "---\nhidden:"), "exercise.yaml:8", "---"),
    ({"1.in": "2"}, "1.in", ".out"),
    (FORMATS["pairs"][0] | {"private/2.in": "", "private/2.out": ""}, "private/2.in", "hidden"),
    (KATTIS | {"problem.yaml": "name: A\ntype: interactive"}, "problem.yaml:2", "interactive"),
    (KATTIS | {"problem.yaml": "type: scoring"}, "problem.yaml:1", "scoring"),
    (KATTIS | {"problem.yaml": "validation: custom"}, "problem.yaml:1", "custom output validator"),
]


def test_what_is_broken_is_reported_with_file_line_and_cause_and_the_rest_loads(account):
    exercises = {str(number): files for number, (files, _, _) in enumerate(BROKEN)}
    report = survey(account, exercises | {"whole": FORMATS["folder"][0]})
    assert [proof["id"] for proof in report["exercises"]] == ["whole"]
    for number, (problem, (_, place, cause)) in enumerate(
        zip(report["problems"], BROKEN, strict=True)
    ):
        where, _, message = problem.partition(": ")
        assert where.endswith(f"{number}/{place}".rstrip("/")) and cause in message, problem
