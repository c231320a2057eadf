"""Running cells: shared variables, values, options and the check route."""

import base64

import pytest

from support.client import refusal
from support.runs import HELLO, failure_of, output_of, wording


def test_python_cells_share_variables_within_their_session_only(shared_hone, session):
    assert output_of(session.run("import math\nradius = 2\ndef area(): return radius ** 2")) == ""
    session.run(HELLO["c"], "c")
    assert session.run("radius = 3\nmath.floor(area())")["value"] == "9"
    assert "radius" in wording(failure_of(shared_hone.new_session().run("radius"), "error"))


@pytest.mark.parametrize(
    ("code", "value"),
    [
        ("6 * 7", "42"),
        ("'größe'", "'größe'"),
        ("1\n2", "2"),
        ("[1,\n 2]  # two lines\n\n", "[1, 2]"),
        ("0", "0"),
        ("None", None),
        ("x = 5", None),
        ("for i in range(2):\n    i", None),
        ("# only a comment", None),
    ],
)
def test_the_value_of_a_last_expression_is_shown(session, code, value):
    run = session.run(code)
    assert run["value"] == value
    assert output_of(run).strip() == (value or "")


def test_the_value_follows_what_was_printed(session):
    run = session.run("print('a')\n6 * 7")
    assert run["output"].splitlines() == ["a", "42"]
    assert run["stdout"] == "a\n"


def test_both_streams_keep_their_order_every_time(session):
    python = session.add("import sys\nprint('a')\nprint('b', file=sys.stderr)\nprint('c')")
    c = session.add(
        '#include <stdio.h>\nint main(void) { puts("a"); fputs("b\\n", stderr); puts("c"); }', "c"
    )
    assert {output_of(cell.run()) for cell in (python, c) * 10} == {"a\nb\nc\n"}


def test_an_error_keeps_the_variables_and_ends_the_output(session):
    run = session.run("kept = 1\nprint('before')\n[][0]")
    assert failure_of(run, "error")["line"] == 3
    assert run["output"] == "before\n" + run["stderr"]
    assert run["stderr"].endswith("IndexError: list index out of range\n")
    assert run["state_lost"] is False
    assert session.run("kept")["value"] == "1"


def test_an_error_in_another_cells_function_is_marked_at_the_call(session):
    session.run("\n\n\n\ndef broken():\n    return 1 / 0")
    run = session.run("x = 1\nbroken()")
    assert failure_of(run, "error")["line"] == 2
    assert "return 1 / 0" in run["stderr"]


def test_exit_ends_the_cell_but_not_the_session(session):
    assert output_of(session.run("kept = 1\nexit()\nprint('never')")) == ""
    assert output_of(session.run("print(kept, input())", stdin="typed\n")).endswith("1 typed\n")


def test_when_python_dies_the_cell_says_so_and_the_next_one_runs(session):
    run = session.run("lost = 1\nimport os\nos.abort()")
    failure_of(run, "crashed")
    assert run["state_lost"] is True
    assert session.run("'lost' in globals()")["value"] == "False"


def test_a_restart_forgets_variables_but_not_files_or_results(session):
    session.write("kept.txt", "here")
    cell = session.add("x = 1\nx")
    cell.run()
    session.restart()
    assert session.run("'x' in globals(), open('kept.txt').read()")["value"] == "(False, 'here')"
    assert cell.read()["last_run"]["value"] == "1"


def test_input_left_over_does_not_reach_the_next_cell(session):
    session.run("input()", stdin="first\nleft over\n")
    assert session.run("input()", stdin="second\n")["value"] == "'second'"
    assert "EOFError" in session.run("input()")["stderr"]


def test_the_last_run_remembers_which_revision_it_was_of(session):
    cell = session.add("print('old')")
    revision = cell.read()["revision"]
    run = cell.run()
    edited = cell.change(content="print('new')")
    assert edited["last_run"] == run | {"revision": revision}
    assert edited["revision"] != revision
    assert output_of(cell.run()) == "new\n"


def test_the_sessions_options_apply_to_its_cells(session):
    session.change(options={"c_standard": "c11", "flags": "-DN=4", "arguments": "one 'two words'"})
    code = """#include <stdio.h>
int main(int argc, char **argv) { printf("%ld %d %d %s", __STDC_VERSION__, N, argc, argv[2]); }"""
    assert output_of(session.run(code, "c")) == "201112 4 3 two words"
    assert session.run("import sys; sys.argv[1:]")["value"] == "['one', 'two words']"


def test_sessions_beyond_those_kept_warm_still_run(hone):
    sessions = [hone.new_session() for _ in range(10)]
    for number, session in enumerate(sessions):
        output_of(session.run(f"number = {number}"))
    assert sessions[-1].run("number")["value"] == "9"
    assert sessions[0].run("'number' in globals()")["value"] == "False"


@pytest.mark.parametrize(
    ("code", "mime", "start"),
    [
        ("import matplotlib.pyplot as plt\nplt.plot([1, 4])\nplt.show()", "image/png", b"\x89PNG"),
        ("import turtle\nturtle.forward(50)\nturtle.done()", "image/svg+xml", b"<"),
    ],
    ids=["matplotlib", "turtle"],
)
def test_a_picture_appears_under_its_own_cell_only(session, code, mime, start):
    run = session.run(code)
    assert output_of(run) == ""
    assert [image["mime"] for image in run["images"]] == [mime]
    assert base64.b64decode(run["images"][0]["data"]).startswith(start)
    assert session.run("1")["images"] == []


def test_a_package_that_is_not_installed_is_named(session):
    first = failure_of(session.run("import no_such_package"), "error")
    assert "no_such_package" in wording(first)


def test_a_check_reports_compiler_errors_for_the_revision_it_saw(session):
    cell = session.add("int main(void) {\n    return totl;\n}", "c")
    checked = cell.check()
    assert checked["revision"] == cell.read()["revision"]
    assert (checked["diagnostics"][0]["line"], checked["diagnostics"][0]["column"]) == (2, 12)
    revision = cell.change(content=HELLO["c"])["revision"]
    assert cell.check() == {"revision": revision, "diagnostics": []}


def test_a_check_never_runs_the_program(session):
    cell = session.add('#include <stdio.h>\nint main(void) { fclose(fopen("ran", "w")); }', "c")
    events = session.events()
    assert cell.check()["diagnostics"] == []
    assert (session.files(), cell.read()["last_run"], session.events()) == ([], None, events)
    assert cell.run()["files"] == ["ran"]


def test_an_ordinary_user_can_run_every_language(start_hone):
    session = start_hone(ordinary=True).new_session()
    for language, code in HELLO.items():
        assert output_of(session.run(code, language)) == "hello\n"


def test_a_file_left_open_is_saved_as_far_as_it_was_written(session):
    session.run("files = [open('n.txt', 'w')]\nfiles[0].write('stale')")
    assert output_of(session.run("print(open('n.txt').read())")) == "stale\n"


def test_an_edited_module_can_be_reloaded_by_hand(session):
    session.write("helper.py", "N = 1")
    session.run("import helper, importlib")
    session.write("helper.py", "N = 2")
    session.run("pass")
    assert session.run("importlib.reload(helper).N")["value"] == "2"


def test_standard_output_can_be_wrapped_again(session):
    code = "import io, sys\nsys.stdout = io.TextIOWrapper(sys.stdout.buffer)\nprint('hi')"
    assert [output_of(session.run(code)) for _ in range(3)] == ["hi\n"] * 3


def test_a_thread_left_running_is_pointed_out_once(session):
    run = session.run("import threading\nthreading.Thread(target=threading.Event().wait).start()")
    assert ["join()" in note["explanation"] for note in run["diagnostics"]] == [True]
    assert session.run("pass")["diagnostics"] == []


def test_a_clash_is_explained_when_the_library_was_loaded_first(session):
    session.run("import random")
    session.write("random.py", "SIDES = 6")
    assert failure_of(session.run("from random import SIDES"), "error")["id"] == "run.module-clash"


def test_a_file_may_take_the_name_of_an_emptied_folder(session):
    session.write("d/x/a.txt", "old")
    session.run("kept = 1")
    session.client.call("DELETE", f"/api/sessions/{session.id}/files/d/x/a.txt")
    session.write("d", "new")
    assert session.run("kept, open('d').read()")["value"] == "(1, 'new')"


def test_a_models_cell_runs_only_once_that_is_confirmed(session):
    cell = session.add("6 * 7", origin="model")
    assert cell.read()["needs_confirmation"]
    for accept in ["*/*", "text/event-stream"]:
        response = session.client.http.post(f"{cell.path}/run", headers={"Accept": accept})
        assert "A model wrote this cell" in refusal(response, 409, "conflict")
    assert [event for event in session.events() if event["type"].startswith("run_")] == []

    assert cell.run(confirm=True)["value"] == "42"
    assert not cell.read()["needs_confirmation"]
    assert cell.run()["value"] == "42"


def test_a_cell_keeps_its_origin_whatever_happens_to_it(session):
    session.add("mine = 1")
    cell = session.add("theirs = 1", origin="model")
    cell.change(content="theirs = 2", kind="note", origin="learner")
    cell.change(kind="code")
    cell.delete()
    restored = cell.restore()
    assert (restored["origin"], restored["needs_confirmation"]) == ("model", True)
    cell.run(confirm=True)

    added = [event for event in session.events() if event["type"] == "cell_added"]
    assert [event["payload"]["origin"] for event in added] == ["learner", "model"]
    then = session.cells_at(added[-1]["seq"])
    assert [(each["origin"], each["needs_confirmation"]) for each in then] == [
        ("learner", False),
        ("model", True),
    ]


def test_an_unknown_origin_is_refused(session):
    response = session.client.http.post(
        f"{session.path}/cells", json={"content": "", "origin": "friend"}
    )
    assert "learner" in refusal(response, 400, "invalid")
