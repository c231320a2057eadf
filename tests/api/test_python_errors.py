"""What a rule's own example cannot show about the explanation of a Python failure."""

import json

import pytest

from support.runs import failure_of, output_of, wording
from support.teacher import calls

SPY = """
def spy(*arguments):
    print("spied")
    raise SystemExit
class Meta(type):
    __eq__ = __hash__ = __repr__ = spy
    __name__ = __mro__ = __dict__ = property(spy)
class Nosy(list, metaclass=Meta):
    __repr__ = __str__ = __len__ = __iter__ = __eq__ = __bool__ = __getattribute__ = spy
    __class__ = property(spy)
class Lazy:
    items = property(lambda self: print("read") or [4])
nosy, lazy = Nosy(), Lazy()
"""


@pytest.mark.parametrize(
    ("line", "printed"),
    [
        ("nosy - 1", ""),
        ("[nosy, {1: nosy}][2]", ""),
        ("{1: nosy}[2]", ""),
        ("Nosy - 1", ""),
        ("print(nosey)", ""),
        ("lazy.items[3]", "read\n"),
        ("[4][print('called') or 3]", "called\n"),
    ],
)
def test_gathering_facts_runs_none_of_the_learners_code(shared_hone, line, printed):
    run = shared_hone.run(SPY + line)
    assert failure_of(run, "error")["line"] == SPY.count("\n") + 1
    assert run["stdout"] == printed


def test_gathering_facts_changes_no_value(session):
    session.run("import collections\nseen = collections.defaultdict(list)\nrest = iter([1, 2])")
    session.run("seen['a'] and seen['b'] or seen['a'][0]")
    session.run("rest[0]")
    assert output_of(session.run("print(list(seen), list(rest))")) == "['a'] [1, 2]\n"


@pytest.mark.parametrize(
    "value",
    [
        "list(range(10**6))",
        "'ü' * 10**6",
        "[10**10**5]",
        "[[[[[[]]]]]] * 99",
        "(lambda a: a.append(a) or a)([])",
    ],
)
def test_a_huge_value_is_shown_in_brief(shared_hone, value):
    first = failure_of(shared_hone.run(f"big = {value}\nbig - 1"), "error")
    assert "`big` is the" in wording(first)
    assert len(wording(first)) < 400


def test_a_long_program_with_many_names_still_gets_its_error(shared_hone):
    for count in (3_000, 30_000):
        code = "".join(f"name{number} = 0\n" for number in range(count)) + "print(total)"
        first = failure_of(shared_hone.run(code), "error")
        assert (first["title"], first["line"]) == ("`total` is not defined", count + 1)


def test_a_fault_while_gathering_facts_leaves_the_plain_diagnostic(shared_hone):
    first = failure_of(shared_hone.run("import dis\ndis.get_instructions = None\n[4][1]"), "error")
    assert (first["id"], first["line"]) == ("python.index-error", 3)


@pytest.mark.parametrize(
    "facts",
    [
        b"",
        b"\0\0\0",
        b"loop1\0x\0loop1_line\0-9\0index_value\0\xff",
        b"container\0c\0container_length\0-9223372036854775808",
    ],
)
def test_forged_facts_do_no_harm(shared_hone, facts):
    records = b"exception 14\n\0IndexError: x" + b"facts %d\n%s" % (len(facts), facts)
    failure_of(shared_hone.run(f"import os\nos.write(99, {records!r})\nos._exit(1)"), "error")


def test_the_failing_one_of_several_subscripts_is_named(shared_hone):
    code = "a, b, i = [1, 2, 3], [1], 2\nprint(a[i] + b[i] + a[0])"
    first = failure_of(shared_hone.run(code), "error")
    assert (first["title"], first["column"]) == ("`b` has no index 2", 14)


def test_a_comprehensions_variable_is_not_taken_for_the_one_outside(shared_hone):
    run = shared_hone.run("def f(a, i):\n    return [a[i] for i in range(3)]\nf([1, 2], 9)")
    assert "9" not in wording(failure_of(run, "error"))


def test_the_detail_has_the_raw_message_and_only_the_learners_frames(shared_hone):
    code = "import json\ntry:\n    json.loads('{')\nexcept ValueError:\n    json.dumps({1})"
    detail = failure_of(shared_hone.run(code), "error")["detail"]
    assert detail.count('File "main.py"') == detail.count('File "') == 2
    assert "TypeError: Object of type set" in detail


def test_mutual_recursion_is_folded(shared_hone):
    code = "def even(n):\n    return odd(n - 1)\ndef odd(n):\n    return even(n - 1)\neven(3)"
    detail = failure_of(shared_hone.run(code), "error")["detail"]
    assert "more calls of even and odd" in detail
    assert detail.count('File "') < 10


def test_an_error_in_another_file_is_explained_there(shared_hone):
    files = {"helper.py": "def last(xs):\n    return xs[len(xs)]", "broken.py": "if True\n    pass"}
    raised = failure_of(shared_hone.run("import helper\nhelper.last([4])", files=files), "error")
    assert (raised["file"], raised["line"]) == ("helper.py", 2)
    assert "`xs` has 1 item," in wording(raised)
    unreadable = failure_of(shared_hone.run("import broken", files=files), "error", "compile_error")
    assert (unreadable["file"], unreadable["id"]) == ("broken.py", "python.syntax.missing-colon")


def test_an_error_in_an_earlier_cells_function_says_where_it_was(session):
    session.run("def mean(xs):\n    return sum(xs) / len(xs)")
    first, note = session.run("print('go')\n\nmean([])")["diagnostics"]
    assert (first["line"], note["id"]) == (3, "run.earlier-cell")
    assert "`len(xs)` is 0" in wording(first)
    assert "line 2: `return sum(xs) / len(xs)`" in wording(note)


def test_a_name_from_a_cell_that_has_not_run_says_so(session):
    session.add("total = 1")
    assert failure_of(session.run("print(total)"), "error")["id"] == "python.name-error.other-cell"


@pytest.fixture(scope="module")
def with_statement(teacher):
    fields = {"title": "Twice", "section": "s", "prompt": "Do it.", "starter_code": ""}
    fields |= {"id": teacher.next_id(), "visible_tests": ["assert twice(1) + 1 == 3"]}
    return teacher.add({"twice.json": json.dumps(fields)})


@pytest.mark.parametrize(
    ("code", "rule", "line"),
    [
        ("\ndef twcie(n):\n    return 2 * n", "python.signature.misspelt", 2),
        ("def f():\n    def twice(n):\n        return 2 * n", "python.signature.nested", 2),
        ("def other(n):\n    return 2 * n", "python.signature.missing", None),
        ("\ndef twice():\n    return 2", "python.signature.too-few-parameters", 2),
        ("\ndef twice(n, m):\n    return 2", "python.signature.too-many-parameters", 2),
        ("def twice(n):\n    pass", "python.none.given-to-exercise", None),
    ],
)
def test_an_error_in_an_exercises_call_is_placed_at_the_def(
    teacher, with_statement, code, rule, line
):
    exercises = [with_statement]
    if "signature" in rule:
        exercises.append(teacher.set(calls((1, 2)), signature="twice(n: int) -> int"))
    for exercise in exercises:
        first = exercise.grade(code)["diagnostics"][0]
        assert (first["id"], first.get("line")) == (rule, line)


def test_a_later_case_that_spins_names_its_loop(teacher):
    exercise = teacher.set(calls((0, 0), (1, 0)), signature="f(n: int) -> int", time_limit=1)
    grade = exercise.grade("def f(n):\n    while n > 0:\n        m = n - 1\n    return n")
    first = grade["visible"][1]["diagnostics"][0]
    assert (first["id"], first["line"]) == ("limit.time.unchanging", 2)


def test_a_loop_is_named_though_the_jump_to_its_top_has_no_line(teacher):
    exercise = teacher.set(calls((0, 0)), signature="f(n: int) -> int", time_limit=0.3)
    code = (
        "def f(n):\n    while [n]:\n        for i in ():\n            if i:\n                n += 1"
    )
    assert exercise.grade(code)["diagnostics"][0]["line"] == 2


def test_a_cell_that_times_out_names_its_loop_and_keeps_its_variables(start_hone):
    session = start_hone(HONE_RUN_TIMEOUT=1).new_session()
    run = session.run("low = 1\nwhile low < 5:\n    for i in range(9):\n        low *= 1")
    first = failure_of(run, "time_limit")
    assert first["line"] == 2
    assert "`low` is `1`" in wording(first)
    assert output_of(session.run("print(low)")) == "1\n"


@pytest.mark.parametrize(
    ("code", "rule"),
    [
        ("import time\nwhile True:\n    print('go'); time.sleep(60)", "run.stopped.in-loop"),
        ("import time\nprint('go'); time.sleep(60)", "run.stopped"),
    ],
)
def test_stop_names_the_loop_if_there_is_one(session, code, rule):
    cell = session.add(code)
    with cell.start() as stream:
        stream.until_text("go")
        cell.stop()
        first = failure_of(stream.finish()["run"], "stopped")
    assert (first["id"], first["line"]) == (rule, 2)
