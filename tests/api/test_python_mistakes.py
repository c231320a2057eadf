"""When a mistake that raises nothing is reported, and when it must not be."""

import pytest

from support.account import REPOSITORY
from support.teacher import calls

# Each comes close to a mistake.
SOUND = """
def first(items):
    for item in items:
        return item

def f(xs):
    for x in xs:
        try:
            return int(x)
        except ValueError:
            pass

def f(rows):
    for row in rows:
        for x in row:
            if x:
                break
    return rows

def f(xs):
    for x in xs:
        if x < 0:
            xs.remove(x)
            return xs

def f(xs):
    for x in xs:
        xs = xs[1:]
        xs.remove(x)

def f(node):
    while node.next:
        node.advance()

def f(xs, shrink):
    while xs:
        shrink(xs)

def f(xs):
    while xs[0] > 0:
        xs[0] -= 1

def f(n):
    while n:
        yield n

def f(text):
    while (line := text.readline()):
        print(line)

def f(n):
    while n > 0:
        a, n = n, n - 1

def f(n):
    while True:
        if input() == '':
            continue
        break

def f(text):
    try:
        int(text)
    except ValueError:
        return False
    return True

def f(n, memo={}):
    memo[n] = n
    return memo

def f(window, path):
    window.title('Game')
    path.replace('other')

import numpy as np
a = np.append(np.sort([2, 1]), 3)

import sys
def main():
    print('hello')
if False:
    sys.exit(main())

def f(x):
    return x == 1 or x

def f(name):
    return name or 'nobody'

def f(rows):
    for row in rows:
        row += [0]

def sum(xs):
    return 0
print(sum([]))

def f(word):
    return word == 'a' and 'one' or 'many'

def stub():
    pass
result = stub()

def f():
    'A docstring.'
    ...
""".strip().split("\n\n")


def mistakes_in(run: dict) -> list[str]:
    return [d["id"] for d in run["diagnostics"] if d["id"].startswith("mistake.")]


@pytest.mark.parametrize("code", SOUND)
def test_sound_code_gets_no_diagnostic(shared_hone, code):
    assert shared_hone.run(code)["diagnostics"] == []


def test_no_reference_solution_is_called_a_mistake(shared_hone):
    for path in REPOSITORY.glob("content/exercises/*/solution.py"):
        assert mistakes_in(shared_hone.run(path.read_text())) == [], path


def test_code_that_python_gave_up_reading_is_not_searched(shared_hone):
    """The parser that looks for mistakes accepts some code that Python does not."""
    assert mistakes_in(shared_hone.run("x = " + "-" * 20_000 + "1\ndef f():")) == []


def test_a_cells_last_expression_is_its_value(session):
    assert session.run("count = 1\ncount + 1")["diagnostics"] == []
    assert mistakes_in(session.run("count + 1\ncount + 2")) == ["mistake.dropped-result.variable"]


def test_a_mistake_is_a_warning_placed_in_characters(shared_hone):
    code = 'größe = "🙂"; größe.upper()'
    run = shared_hone.run(code)
    (warning,) = run["diagnostics"]
    assert (run["outcome"], warning["severity"]) == ("ok", "warning")
    assert warning["column"] == code.index("größe.upper") + 1


def test_a_mistake_that_caused_the_error_is_said_once(shared_hone):
    run = shared_hone.run("xs = [2, 1]\nxs = xs.sort()\nprint(xs[0])")
    assert [d["id"] for d in run["diagnostics"]] == ["python.none.changed-in-place"]


def test_a_grade_has_a_mistake_once(teacher):
    exercise = teacher.set(calls((1, 2), (2, 3)), signature="f(n: int) -> int")
    grade = exercise.grade("def f(n):\n    n + 1\n    return n\nf(1)")
    assert mistakes_in(grade) == ["mistake.dropped-result.variable"]


@pytest.mark.parametrize(
    "code",
    [
        "n = 0\n" + "n + 1\n" * 5000,
        "n = " + " + ".join(["1"] * 900),
        "def f(n):\n" + "".join(f"{' ' * depth}if n:\n" for depth in range(1, 90)) + " " * 90 + "n",
        "n = 0\n" * 50_000,
    ],
    ids=["repeated", "long", "deep", "too-long-to-read"],
)
def test_a_large_program_gets_only_a_few(shared_hone, code):
    run = shared_hone.run(code)
    assert run["outcome"] == "ok"
    assert len(run["diagnostics"]) <= 5


@pytest.mark.parametrize(
    ("code", "line"),
    [
        ("class Box:\n    def area(self):\n        print(6)\nsize = Box().area()\n", 3),
        ("count = 0\nwith open(__file__):\n    count + 1\n", 3),
        (
            "import sys\ndef menu():\n    sys.exit()\nchoice = 0\nwhile choice != 9:\n    menu()\n",
            None,
        ),
        ("def main():\n    return print(-1)\nmain()\n", None),
    ],
)
def test_what_surrounds_a_mistake_decides(shared_hone, code, line):
    found = [diagnostic["line"] for diagnostic in shared_hone.run(code)["diagnostics"]]
    assert found == ([line] if line else [])
