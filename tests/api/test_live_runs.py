"""Cells that run as a stream: live output, typing and Stop."""

import pytest

from support.client import refusal
from support.runs import ENDLESS, failure_of, output_of
from support.waiting import wait_for

ASKS_FOR_K = {
    "python": 'print(2 * int(input("k? ")))',
    "c": """#include <stdio.h>
int main(void) { int k = 0; printf("k? "); scanf("%d", &k); printf("%d\\n", 2 * k); }""",
    "cpp": """#include <iostream>
int main() { int k = 0; std::cout << "k? "; std::cin >> k; std::cout << 2 * k << "\\n"; }""",
}
SUMS_TO_THE_END = {
    "python": "import sys\nprint(sum(map(int, sys.stdin.read().split())))",
    "c": """#include <stdio.h>
int main(void) { int n, sum = 0; while (scanf("%d", &n) == 1) sum += n; printf("%d\\n", sum); }""",
}


def answer(cell, *lines):
    """Types each line when the program waits, and returns the Run."""
    with cell.start() as live:
        for line in lines:
            live.until_status("waiting")
            cell.type(line)
        return live.finish()["run"]


@pytest.mark.parametrize("language", ASKS_FOR_K)
def test_the_prompt_shows_without_a_flush_and_the_program_waits(session, language):
    cell = session.add(ASKS_FOR_K[language], language)
    with cell.start() as live:
        live.until_status("waiting")
        assert live.text == "k? "
        cell.type("21\n")
        run = live.finish()["run"]
    assert output_of(run) == live.text == "k? 21\n42\n"
    assert run["stdout"] == "k? 42\n"
    assert cell.read()["last_run"]["output"] == run["output"]


def test_a_bare_enter_is_an_empty_line(session):
    run = answer(session.add('print(repr(input("Name: ")))'), "\n")
    assert output_of(run) == "Name: \n''\n"


def test_each_prompt_waits_for_its_own_answer(session):
    run = answer(session.add('print(input("a? ") + input("b? "))'), "größe\n", "🙂\n")
    assert output_of(run) == "a? größe\nb? 🙂\ngröße🙂\n"


def test_one_typed_line_feeds_three_scanf_calls(session):
    code = """#include <stdio.h>
int main(void) {
    int a, b, c;
    scanf("%d", &a); scanf("%d", &b); scanf("%d", &c);
    printf("%d\\n", a * b * c);
}"""
    assert output_of(answer(session.add(code, "c"), "4 5 6\n")) == "4 5 6\n120\n"


def test_a_line_longer_than_a_terminal_allows_arrives_whole(session):
    assert answer(session.add("len(input())"), "x" * 100_000 + "\n")["value"] == "100000"


@pytest.mark.parametrize("language", SUMS_TO_THE_END)
def test_typing_follows_the_given_input_until_it_is_ended(session, language):
    cell = session.add(SUMS_TO_THE_END[language], language)
    for _ in range(2):
        with cell.start(stdin="1 2\n") as live:
            live.until_status("waiting")
            cell.type("39\n")
            cell.end_input()
            assert live.finish()["run"]["stdout"] == "42\n"


@pytest.mark.parametrize("language", ["python", "c"])
def test_waiting_for_typing_outlasts_the_time_limit(start_hone, language):
    hone = start_hone(HONE_RUN_TIMEOUT=1.5, HONE_RUN_JOBS=1)
    cell = hone.new_session().add(ASKS_FOR_K[language], language)
    with cell.start() as live:
        live.until_status("waiting")
        # This also shows that a waiting program does not hold on to the only core.
        assert hone.run(ENDLESS["python"])["outcome"] == "time_limit"
        cell.type("21\n")
        assert output_of(live.finish()["run"]) == "k? 21\n42\n"


def test_a_character_split_between_two_writes_arrives_whole(session):
    cell = session.add(
        "import os, time\nfor byte in '🙂'.encode():\n"
        "    os.write(1, bytes([byte]))\n    time.sleep(0.05)"
    )
    with cell.start() as live:
        assert output_of(live.finish()["run"]) == live.text == "🙂"


@pytest.mark.parametrize("code", ["print('a')\n6 * 7", "print('a')\n1 / 0"])
def test_the_stream_adds_up_to_the_saved_output(session, code):
    with session.add(code).start() as live:
        assert live.finish()["run"]["output"] == live.text


def test_a_compile_error_ends_the_stream_with_a_run(session):
    with session.add("int main(void) { return totl; }", "c").start() as live:
        failure_of(live.finish()["run"], "compile_error")
    assert "compiling" in live.values("status")
    assert "running" not in live.values("status")


@pytest.mark.parametrize("language", ENDLESS)
def test_stop_ends_a_program_and_keeps_its_output(session, language):
    cell = session.add(ENDLESS[language], language)
    with cell.start() as live:
        live.until_text("started\n")
        cell.stop()
        run = live.finish()["run"]
    failure_of(run, "stopped")
    assert run["stdout"] == "started\n"


@pytest.mark.parametrize("rest", ["while True: pass", "input()", "import time; time.sleep(999)"])
def test_stopping_python_keeps_its_variables(session, rest):
    cell = session.add(f"kept = 42\nprint('started')\n{rest}")
    with cell.start() as live:
        live.until_text("started\n")
        cell.stop()
        run = live.finish()["run"]
    assert (run["outcome"], run["state_lost"]) == ("stopped", False)
    assert session.run("kept")["value"] == "42"


def test_python_that_ignores_stop_is_ended_and_says_that_its_variables_are_gone(session):
    deaf = "import signal\nfor s in 2, 15:\n    signal.signal(s, signal.SIG_IGN)\n"
    cell = session.add(deaf + ENDLESS["python"])
    with cell.start() as live:
        live.until_text("started\n")
        cell.stop()
        run = live.finish()["run"]
    assert (run["outcome"], run["state_lost"]) == ("stopped", True)
    assert session.run("'signal' in globals()")["value"] == "False"


def test_stop_works_during_a_flood_that_nobody_reads(start_hone):
    hone = start_hone(HONE_RUN_MAX_OUTPUT_BYTES=50_000_000)
    cell = hone.new_session().add('while True: print(7, end="")')
    with cell.start() as live:
        live.until_text("777")
        cell.stop()
        assert live.finish()["run"]["outcome"] == "stopped"


def test_a_time_limit_keeps_pythons_variables(start_hone):
    session = start_hone(HONE_RUN_TIMEOUT=1).new_session()
    run = session.run("kept = 42\n" + ENDLESS["python"])
    assert (run["outcome"], run["state_lost"]) == ("time_limit", False)
    assert session.run("kept")["value"] == "42"


def test_stopping_an_idle_cell_does_not_touch_its_next_run(session):
    cell = session.add("6 * 7")
    cell.stop()
    assert cell.run()["value"] == "42"


def test_closing_the_page_stops_the_program(session):
    cell = session.add("input()")
    with cell.start() as live:
        live.until_status("waiting")
    assert wait_for(lambda: cell.read()["last_run"], "the run to end")["outcome"] == "stopped"


def test_cells_of_a_session_take_turns_and_a_queued_one_can_be_stopped(session):
    first, skipped, last = map(session.add, ["name = input()", "name = 'wrong'", "name"])
    with first.start() as running:
        running.until_status("waiting")
        with skipped.start() as dropped, last.start() as queued:
            dropped.until_status("queued")
            queued.until_status("queued")
            skipped.stop()
            assert dropped.finish()["run"]["outcome"] == "stopped"
            first.type("Ada\n")
            assert queued.finish()["run"]["value"] == "'Ada'"


def test_a_cell_runs_once_at_a_time_and_takes_input_only_meanwhile(shared_hone, session):
    cell = session.add("input()")
    with cell.start() as live:
        live.until_status("waiting")
        refusal(shared_hone.http.post(f"{cell.path}/run", json={}), 409, "conflict")
        cell.type("x\n")
        assert live.finish()["run"]["value"] == "'x'"
    refusal(shared_hone.http.post(f"{cell.path}/input", json={"text": "y\n"}), 409, "conflict")


def test_an_edit_during_a_run_is_kept_and_makes_the_result_stale(session):
    cell = session.add("input()")
    with cell.start() as live:
        live.until_status("waiting")
        cell.change(content="# edited")
        cell.type("x\n")
        live.finish()
    saved = cell.read()
    assert saved["content"] == "# edited"
    assert saved["last_run"]["revision"] != saved["revision"]


@pytest.mark.parametrize("action", ["restart", "delete the cell", "delete the session"])
def test_a_run_ends_when_its_ground_is_taken_away(shared_hone, session, action):
    cell = session.add("input()")
    actions = {
        "restart": session.restart,
        "delete the cell": cell.delete,
        "delete the session": lambda: shared_hone.delete(session.path),
    }
    with cell.start() as live:
        live.until_status("waiting")
        actions[action]()
        last = live.finish()
    if "error" in last:
        assert (action, last["error"]["code"]) == ("delete the session", "not_found")
    else:
        assert last["run"]["outcome"] == "stopped"


def test_input_is_still_seen_waiting_once_readline_is_loaded(session):
    run = answer(session.add("import readline\nprint(input('k? ') * 2)"), "ab\n")
    assert output_of(run) == "k? ab\nabab\n"
