"""Checks on homework: what they run on, and how they tick the list."""

import pytest

from support.client import refusal
from support.homework import RIGHT, WRONG, Homework, call, rule, run

RANGE = call("tide_range([3, 9, 4])", "6")
PROVED, STARTED = ("done", True), ("in_progress", False)


@pytest.fixture
def work(shared_hone):
    work = Homework.empty(shared_hone)
    yield work
    shared_hone.delete(work.path)


def outcome(work, definition, **fields):
    """The check, after it has been run."""
    added = work.add_check(definition, **fields)
    return next(check for check in work.run_checks() if check["id"] == added["id"])


def passes(work, definition, **fields):
    check = outcome(work, definition, **fields)
    assert check["result"], check["problem"]
    return check["result"]["passed"]


def test_an_item_ticks_itself_when_its_checks_pass_and_clears_when_they_break(work):
    item = work.add_item("Range")
    work.add_check(RANGE, item_id=item["id"])
    work.add_check(call("tide_range([0])", "0"), item_id=item["id"])
    cell = work.add(WRONG)
    cell.run()
    assert work.tick("Range") == STARTED
    failed, passed = (check["result"] for check in work.view()["checks"])
    assert (failed["case"]["expected"], failed["case"]["actual"]) == ("6", "12")
    assert passed["passed"]

    cell.change(content=RIGHT)
    assert work.view()["checks"][0]["result"]["stale"]
    cell.run()
    assert work.tick("Range") == PROVED

    cell.change(content=WRONG)
    work.run_checks()
    assert work.tick("Range") == STARTED
    changes = [e["payload"] for e in work.events() if e["type"] == "item_changed"]
    assert [(item["status"], item["proved"]) for item in changes] == [STARTED, PROVED, STARTED]


def test_the_learners_tick_is_never_called_proved_and_a_failing_check_leaves_it(work):
    item = work.add_item("Range", status="done")
    work.add(WRONG)
    assert not passes(work, RANGE, item_id=item["id"])
    assert work.tick("Range") == ("done", False)


@pytest.mark.parametrize("undo", ["delete the cell", "delete the check", "dismiss", "redefine"])
def test_a_proof_goes_with_what_it_rested_on(work, undo):
    cell = work.add(RIGHT)
    check = outcome(work, RANGE, item_id=work.add_item("Range")["id"])
    assert work.tick("Range") == PROVED
    path = f"/api/checks/{check['id']}"
    match undo:
        case "delete the cell":
            cell.delete()
            work.run_checks()
        case "delete the check":
            work.client.delete(path)
        case "dismiss":
            work.client.patch(path, state="dismissed")
        case "redefine":
            work.client.patch(path, definition=call("tide_range([1])", "0"))
    assert work.tick("Range") == STARTED


def test_checks_are_run_again_only_for_code_that_has_changed(work):
    def gradings():
        return sum(event["type"] == "checks_run" for event in work.events())

    work.add(RIGHT)
    assert passes(work, RANGE)
    work.add("print('something else')").run()
    assert gradings() == 1
    work.run_checks(all=True)
    assert gradings() == 2


def test_a_call_waits_for_its_function_and_then_finds_the_latest(work):
    assert "`tide_range`" in outcome(work, RANGE)["problem"]
    work.write("tides.py", WRONG)
    assert work.run_checks()[0]["target"] == {"file": "tides.py"}
    work.add(WRONG)
    latest = work.add(RIGHT)
    [check] = work.run_checks()
    assert (check["target"], check["result"]["passed"]) == ({"cell_id": latest.id}, True)


def test_a_cell_gets_what_it_needs_of_earlier_cells_without_their_side_effects(work):
    work.add("import math\nSCALE = 2\nname = input('Name? ')\nprint('Hello', name)")
    work.add("def halve(x):\n    return x / SCALE")
    work.add("def radius(area):\n    return halve(2 * math.sqrt(area / math.pi))")
    assert passes(work, call("radius(10)", "1.784"))
    assert not passes(work, call("radius(10)", "1.785"))
    program = work.add("print(halve(int(input())))")
    assert passes(work, run("8", "4.0"), cell_id=program.id)


def test_a_function_is_checked_though_its_cell_goes_on_to_ask_for_input(work):
    work.add(f"{RIGHT}\nheights = input('Heights? ').split()\nprint(tide_range(heights))")
    assert passes(work, RANGE)


def test_a_call_can_follow_statements_that_set_it_up(work):
    work.add("class Gauge:\n    level = 0\n    def rise(self, by):\n        self.level += by")
    assert passes(work, call("g.level", "5", setup="g = Gauge()\ng.rise(5)"))


def test_a_check_sees_the_sessions_files(work):
    work.write("data/heights.txt", "3 9 4")
    work.add("def count(name):\n    return len(open(name).read().split())")
    assert passes(work, call("count('data/heights.txt')", "3"))
    work.write("data/heights.txt", "3")
    assert not work.run_checks()[0]["result"]["passed"]


@pytest.mark.parametrize(
    ("language", "code", "checked", "expected"),
    [
        ("c", "int last(const int a[], int n) { return a[n - 1]; }", "last([1, 2], 2)", "2"),
        ("c", "double half(double x) { return x / 2; }\nint main(void) { }", "half(3)", "1.5"),
        ("c", "double half(double x) { return x / 2; }", "half(4)", "2"),
        ("cpp", "int last(const int a[], int n) { return a[n - 1]; }", "last([1, 2], 2)", "2"),
        ("cpp", "int first(const char *s) { return s[0]; }", 'first("ab")', "'a'"),
        ("c", "int at(int n, int a[]) { return a[n]; }", "at(1, [4, 5, 6])", "5"),
        ("c", "int len(int *a, int n) { return a[n - 1]; }", "len([4, 5, 6])", "6"),
        ("c", "int is_a(char c) { return c == 'a'; }", "is_a('a')", "1"),
        (
            "cpp",
            "#include <string>\nstd::string twice(const std::string &s) { return s + s; }",
            'twice("ab")',
            '"abab"',
        ),
    ],
)
def test_calls_work_in_c_and_cpp(work, language, code, checked, expected):
    work.add(code, language)
    assert passes(work, call(checked, expected))


def test_a_run_compares_lines_or_words_and_takes_arguments(work):
    work.add("import sys\nprint(input('Day? '), *sys.argv[1:], sep='   ')")
    assert passes(work, run("Monday", "Day? Monday\r\n"))
    assert not passes(work, run("Monday", "Day? Monday low tide", arguments="'low tide'"))
    assert passes(work, run("Mon", "Day?\nMon low tide", arguments="'low tide'", compare="words"))


def test_a_run_is_of_the_linked_cell_when_there_are_several_programs(work):
    first = work.add('#include <stdio.h>\nint main(void) { puts("one"); }', "c")
    work.add("print('two')")
    item = work.add_item("Print one")
    assert "several programs" in outcome(work, run("", "one"), item_id=item["id"])["problem"]
    work.change_item("Print one", cell_ids=[first.id])
    work.run_checks()
    assert work.tick("Print one") == PROVED


def test_a_program_of_several_files_is_built_whole(work):
    work.write("gauge.h", "int level(void);")
    work.write("gauge.c", '#include "gauge.h"\nint level(void) { return 7; }')
    work.write(
        "main.c",
        '#include <stdio.h>\n#include "gauge.h"\nint main(void) { printf("%d", level()); }',
    )
    assert passes(work, run("", "7"))
    assert passes(work, call("level()", "7"))


def test_code_that_cannot_be_read_fails_with_the_explanation(work):
    cell = work.add("def tide_range(heights)\n    return 6")
    result = outcome(work, RANGE, cell_id=cell.id)["result"]
    assert not result["passed"]
    assert result["diagnostics"][0]["line"] == 1


def test_a_broken_rule_fails_and_gives_a_notice_at_its_line(work):
    item = work.add_item("No sorting")
    assert outcome(work, rule("must_not_call", "sorted"), item_id=item["id"])["result"] is None
    assert work.tick("No sorting") == ("not_started", False)

    cell = work.add("def low(heights):\n    # sorted() is banned\n    return sorted(heights)[0]")
    [notice] = work.view()["notices"]
    assert (notice["cell_id"], notice["line"], notice["item_id"]) == (cell.id, 3, item["id"])
    assert not work.run_checks()[0]["result"]["passed"]

    cell.change(content="def low(heights):\n    # sorted() is banned\n    return min(heights)")
    work.run_checks()
    assert (work.tick("No sorting"), work.view()["notices"]) == (PROVED, [])


def test_a_rule_can_be_about_one_function_and_what_it_calls(work):
    work.add("def a(n):\n    return n and a(n - 1)\ndef b(n):\n    while n: n -= 1\ndef c(): b(1)")
    assert passes(work, rule("must_not_use", "loop", function="a"))
    assert not passes(work, rule("must_not_use", "loop", function="c"))


def test_a_failing_check_leads_to_the_faulty_line(work):
    cell = work.add(WRONG)
    check = work.add_check(RANGE)
    work.add_check(call("tide_range([5, 1])", "4"))
    diagnosis = work.client.post(f"/api/checks/{check['id']}/diagnose", depth="lines")
    assert (diagnosis["cell_id"], diagnosis["lines"], diagnosis["proved"]) == (cell.id, [2], True)
    assert diagnosis["counterexample"]["expected"] in ("6", "4")


@pytest.mark.parametrize(
    ("definition", "cause"),
    [
        ({"kind": "guess"}, "kind"),
        (call("total(", "1"), "one expression"),
        (call("f(1)) or (1", "1"), "one expression"),
        (call("total([1])", "one"), "with its quotes"),
        (call("total([1])", "1", setup="x ="), "setup"),
        ({"kind": "run"}, "output"),
        (run("", "", arguments="'open"), "quot"),
        (rule("must_not_use", "sort"), "rule about calls"),
        (rule("must_call"), "names"),
    ],
)
def test_a_check_that_cannot_be_run_is_refused_with_the_cause(work, definition, cause):
    response = work.client.http.post(f"{work.path}/checks", json={"definition": definition})
    assert cause in refusal(response, 400, "invalid")
    assert work.view()["checks"] == []


def test_a_check_cannot_be_attached_to_another_sessions_work(work, session):
    for field in ({"cell_id": session.add("1").id}, {"item_id": "none"}):
        response = work.client.http.post(f"{work.path}/checks", json={"definition": RANGE} | field)
        refusal(response, 404, "not_found")


def test_a_models_snippet_is_not_run_by_a_check_before_the_learner_agrees(work):
    work.add(RIGHT, origin="model")
    assert outcome(work, RANGE)["result"] is None
