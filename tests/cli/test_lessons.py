"""`hone content` runs the examples of lessons, and checks the order in which courses teach."""

import json
import re

import pytest

from support.courses import drill, fenced, lesson, write_courses
from support.teacher import write_files


def report_of(account, command, folder):
    done = account.command("content", command, folder, "--json")
    report = json.loads(done.stdout)
    assert done.returncode == (0 if report["passed"] else 1)
    return report


def prove_lessons(account, *texts, recap=""):
    folder = account.new_folder()
    for number, text in enumerate(texts):
        write_files(folder / str(number), lesson("L", "c", text, recap))
    return report_of(account, "verify", folder)["exercises"]


SOUND = fenced(python="print(1)", output="1")
FALSE_CLAIMS = {
    r"lesson\.md:4: .*should print its `output` block. It printed: 2$": "Two:\n\n"
    + fenced(python="print(2)", output="3"),
    r"lesson\.md:10: .*needs an `output` block": SOUND + fenced(python="print(2)"),
    r"should run by itself. Its outcome is error": fenced(python="print(1)\n1 / 0", output="1"),
    r"lesson\.md:10: .*should run by itself": SOUND + fenced(python="input()"),
    r'should report "KeyError"': fenced(python="[][0]", error="KeyError"),
    r'should report "NameError". Its outcome is ok': fenced(python="pass", error="NameError"),
    r"It printed: 1$": fenced(python="print(1)\n[][0]", output="2", error="IndexError"),
}


def test_an_example_that_does_not_do_what_the_lesson_says_is_a_fault(account):
    for pattern, proof in zip(
        FALSE_CLAIMS, prove_lessons(account, *FALSE_CLAIMS.values()), strict=True
    ):
        assert len(proof["faults"]) == 1 and re.search(pattern, proof["faults"][0]), proof


def test_a_recap_is_proved_too(account):
    [proof] = prove_lessons(account, "", recap=fenced(python="print(2)", output="3"))
    assert "recap.md:2: " in proof["faults"][0]


def test_examples_may_read_fail_and_be_in_c(account):
    overrun = "int main(int n, char **v) { int a[2] = {0}; return a[n + 1]; }"
    text = (
        fenced(python="print(input() * 2)", input="ab", output="abab")
        + fenced(python="print('so far')\nint('x')", error="ValueError")
        + fenced(python="quiet = True")
        + fenced(c=overrun, error="out of bounds")
        + fenced(text="not(run")
    )
    [proof] = prove_lessons(account, text)
    assert (proof["faults"], proof["notices"]) == ([], [])


def test_a_lesson_that_promises_nothing_passes_though_its_examples_lean_on_each_other(account):
    [proof] = prove_lessons(account, fenced(python="a = 1\nprint(a)") + fenced(python="print(a)"))
    assert proof["passed"]
    assert len(proof["notices"]) == 1 and "lesson.md:7: " in proof["notices"][0]


def test_a_course_that_teaches_in_order_passes(account):
    own = "class Box:\n    def pop(self):\n        self.left = 7\n        return self.left\n"
    changes = {
        "first/2-turns/k-spin/solution.py": "n: int = 7\nwhile n < 1:\n    ''.upper()\nprint(n)",
        "first/10-project/k-planning/recap.md": "`class`, `def`, `return`, `import`, `math.sqrt`",
        "first/10-project/k-stage-1/solution.py": own + "sum = Box().pop()\nprint(sum)\n",
        "second/1-more/k-extra/solution.py": "from math import sqrt\nimport kit\nprint(kit.seven)",
        "second/1-more/k-extra/data/kit.py": "seven = 7\n",
    }
    report = report_of(account, "verify", write_courses(account.new_folder(), changes))
    assert report["passed"], report


ECHO = "first/1-words/k-echo"
LATER = 'but it is taught only in unit 2, "Turning".'
TOO_EARLY = {
    f"k-echo/solution.py:2: Unit 1 uses `while`, {LATER}": {
        f"{ECHO}/solution.py": "print(7)\nwhile 0:\n    pass\n"
    },
    f"k-echo/starter.py:1: Unit 1 uses `upper`, {LATER}": {f"{ECHO}/starter.py": "'a'.upper()"},
    'k-turning/lesson.md:5: Unit 2 uses `sqrt`, but it is taught only in unit 3, "Planning".': {
        "first/2-turns/k-turning/lesson.md": "Look.\n\n" + fenced(python="x = 1\nx.sqrt()")
    },
    "k-planning/program.py:1: Unit 3 uses `sorted`, but no recap shows it.": {
        "first/10-project/k-planning/program.py": "sorted('')\nprint(7)"
    },
    "k-extra/solution.py:1: Unit 1 uses a list, but no recap shows it.": {
        "second/1-more/k-extra/solution.py": "print(7, [])"
    },
    f'k-echo/exercise.yaml: Unit 1 has the prerequisite "k-turns", {LATER}': {
        f"{ECHO}/exercise.yaml": drill("k-words", prerequisites=["k-turns"])["exercise.yaml"]
    },
    'k-echo/exercise.yaml: It continues "k-spin", which does not come before it in the course.': {
        f"{ECHO}/exercise.yaml": drill("k-words", continues="k-spin")["exercise.yaml"]
    },
}


@pytest.mark.parametrize("fault", TOO_EARLY)
def test_what_is_used_before_it_is_taught_is_named_with_its_unit(account, fault):
    report = report_of(account, "order", write_courses(account.new_folder(), TOO_EARLY[fault]))
    assert len(report["order"]) == 1 and report["order"][0].endswith(fault), report


def test_verify_fails_for_the_order_alone_and_only_in_a_strict_course(account):
    folder = write_courses(account.new_folder(), {f"{ECHO}/solution.py": "print(len('a' * 7))"})
    done = account.command("content", "verify", folder)
    assert done.returncode == 1 and "FAILED" not in done.stdout and "`len`" in done.stdout
    write_files(folder, {"1.course.yaml": "id: k-first\ntitle: Loose\nfolder: first\n"})
    assert report_of(account, "verify", folder)["passed"]


def test_c_is_checked_by_its_own_constructs(account):
    files = lesson("C", "c", "Look.\n", '`int main(void)`, `return 0;` and `printf("%d", n)`')
    del files["program.py"]
    files["program.c"] = (
        '#include <stdio.h>\nint main(void)\n{\n    int n = 7, *p = &n;\n    puts("7");\n}\n'
    )
    folder = account.new_folder()
    write_files(folder / "c/1/first", files)
    write_files(folder, {"course.yaml": "title: C\nfolder: c\nstrict: true\n"})
    faults = [fault.split("/")[-1] for fault in report_of(account, "order", folder)["order"]]
    assert faults == [
        "program.c:4: Unit 1 uses a pointer, but no recap shows it.",
        "program.c:5: Unit 1 uses `puts`, but no recap shows it.",
    ]


def test_order_does_not_pass_where_there_is_nothing_to_check(account):
    done = account.command("content", "order", write_courses(account.new_folder()) / "first")
    assert done.returncode == 2 and "strict" in done.stderr


@pytest.mark.parametrize(
    ("text", "named"),
    [
        ("folder: nowhere", 'course.yaml:2: No exercise that loaded is in the folder "nowhere"'),
        ("folder: first\nunits: []", "not both"),
        ("summary: Nothing", '"units" is missing'),
        ("units: [{folder: [first]}]", "Expected a single value"),
        ("folder: first\nstrict: true\nbuilds_on: latin", 'builds on "latin"'),
    ],
)
def test_a_broken_course_file_is_explained(account, text, named):
    folder = write_courses(account.new_folder(), {"3.course.yaml": f"title: Third\n{text}\n"})
    report = report_of(account, "order", folder)
    assert named in "".join(report["problems"] + report["order"])
