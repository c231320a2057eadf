"""The search for a failing input and a faulty line in a session, and what it counts for."""

import contextlib
import json
from concurrent.futures import ThreadPoolExecutor

import psutil
import pytest

from support.client import refusal
from support.clues import (
    BEYOND_MENDING,
    EXAMPLE,
    FAULTY_LINE,
    NO_EMPTY_LIST,
    OFF_BY_ONE,
    RIGHT,
    STALL_SECONDS,
    STALLING,
    stalled,
    write_exercises,
)
from support.practice import HIDDEN_VALUE, SOLUTION_MARK, Practice, let_days_pass
from support.waiting import wait_for


@pytest.fixture(scope="module")
def server(start_shared_hone, account):
    limits = {"HONE_RUN_TIMEOUT": STALL_SECONDS}
    return start_shared_hone(HONE_EXERCISES_DIR=write_exercises(account.new_folder()), **limits)


@pytest.fixture
def hone(server):
    """With no progress."""
    server.delete("/api/progress")
    return server


@pytest.fixture
def practice(hone):
    return Practice(hone, "c-above", fresh=True)


def hints(hone):
    return hone.get("/api/progress")["totals"]["hints"]


def clues(practice):
    return [
        event["payload"] for event in practice.events() if event["type"] == "practice_diagnosed"
    ]


@contextlib.contextmanager
def stalled_search(practice):
    practice.submit(STALLING)
    practice.write("stall", "")
    with practice.search("input") as search:
        wait_for(lambda: stalled(practice.client), "the search to reach the answer")
        yield search


def test_the_input_comes_first_and_the_line_only_when_it_is_asked_for(hone, practice):
    assert practice.state()["next_clue"] is None
    assert practice.submit(OFF_BY_ONE)["next_clue"] == "input"

    found = practice.diagnose("input")
    assert (found["counterexample"]["expected"], found["counterexample"]["actual"]) == ("0", "1")
    assert (found["lines"], found["proved"]) == ([], False)
    state = practice.state()
    assert (state["clue"]["diagnosis"], state["next_clue"], hints(hone)) == (found, "lines", 1)

    proved = practice.diagnose("lines")
    assert (proved["lines"], proved["proved"]) == ([FAULTY_LINE], True)
    assert proved["counterexample"] == found["counterexample"]
    state = practice.state()
    assert (state["clue"]["diagnosis"], state["next_clue"], hints(hone)) == (proved, None, 2)
    assert [clue["depth"] for clue in clues(practice)] == ["input", "lines"]
    assert state["attempts"] == 1


def test_nothing_that_is_private_reaches_a_reply_or_an_event(practice):
    practice.submit(OFF_BY_ONE)
    replies = [practice.diagnose("input"), practice.diagnose("lines"), practice.state()]
    shown = json.dumps([replies, practice.events()])
    for private in (HIDDEN_VALUE, SOLUTION_MARK, "score > limit"):
        assert private not in shown


def test_asking_again_adds_nothing_and_takes_nothing_back(hone, practice):
    practice.submit(OFF_BY_ONE)
    for depth in ("input", "input", "lines", "lines", "input"):
        practice.diagnose(depth)
    assert (len(clues(practice)), hints(hone)) == (2, 2)
    assert practice.do("check")["clue"]["diagnosis"]["lines"] == [FAULTY_LINE]


def test_a_clue_outlives_an_edit_but_not_the_next_check(practice):
    practice.submit(OFF_BY_ONE)
    practice.diagnose("input")
    revision = practice.answer.change(content=BEYOND_MENDING)["revision"]
    state = practice.state()
    assert state["clue"]["revision"] < revision
    assert state["next_clue"] is None
    state = practice.do("check")
    assert (state["clue"], state["next_clue"]) == (None, "input")


def test_a_clue_makes_its_sessions_pass_a_helped_one_however_late(hone, practice):
    practice.submit(OFF_BY_ONE)
    practice.diagnose("input")
    let_days_pass(hone.data, 3)
    assert not practice.submit(RIGHT)["after_pass"]["unaided"]


def test_an_input_that_the_check_had_shown_is_no_help(hone):
    practice = Practice(hone, "c-plum", fresh=True)
    assert practice.submit("print('pear')")["next_clue"] == "lines"
    assert practice.diagnose("input")["found_fault"]
    assert not practice.state()["clue"]["helped"]
    assert practice.submit("print('plum')")["after_pass"]["unaided"]
    assert hints(hone) == 0


def test_a_fault_that_a_pass_missed_leaves_the_pass_as_it_was(hone, practice):
    passed = practice.submit(NO_EMPTY_LIST)
    found = practice.diagnose("input")
    assert found["cases_passed"]
    assert "[]" in found["counterexample"]["input"]
    state = practice.state()
    assert (state["clue"]["helped"], state["next_clue"], hints(hone)) == (False, "lines", 0)
    assert practice.diagnose("lines")["lines"]
    assert practice.state()["after_pass"] == passed["after_pass"]
    assert practice.state()["exercise"]["status"] == "solved"


def test_finding_nothing_after_a_pass_leaves_no_trace(practice):
    passed = practice.submit(RIGHT)
    assert not practice.diagnose("input")["found_fault"]
    assert (practice.state(), clues(practice)) == (passed, [])


def test_the_answer_is_diagnosed_in_its_language_and_among_its_files(hone):
    practice = Practice(hone, "c-above", fresh=True, language="cpp")
    practice.write("rule.h", "inline bool counts(int score, int limit) { return score >= limit; }")
    practice.submit(
        '#include <vector>\n#include "rule.h"\n'
        "int above(const std::vector<int>& scores, int limit) {\n"
        "    int count = 0;\n"
        "    for (int score : scores) count += counts(score, limit);\n"
        "    return count;\n}\n"
    )
    assert practice.diagnose("input")["counterexample"]["verdict"] == "wrong_answer"


def test_a_search_holds_up_no_run_or_check_and_ends_with_its_connection(hone, practice):
    with stalled_search(practice):
        assert practice.run("6 * 7")["value"] == "42"
        hone.delete(practice.file_path("stall"))
        assert practice.do("check")["attempts"] == 2
        assert stalled(hone)
    wait_for(lambda: not stalled(hone), "the search to end")
    hone.restart()
    assert (clues(practice), hints(hone)) == ([], 0)


def test_a_search_whose_answer_has_changed_shows_nothing(hone, practice):
    def release():
        for process in stalled(hone):
            with contextlib.suppress(psutil.NoSuchProcess):
                process.kill()

    with stalled_search(practice) as search, ThreadPoolExecutor() as pool:
        practice.answer.change(content=RIGHT)
        last = pool.submit(search.finish)
        wait_for(lambda: release() or last.done(), "the search to end")
    assert last.result()["error"]["code"] == "conflict"
    assert (clues(practice), hints(hone)) == ([], 0)


def test_what_cannot_be_searched_is_neither_offered_nor_accepted(hone, practice):
    assert practice.submit("def above(:")["next_clue"] is None
    assert "depth" in refusal(practice.attempt("diagnose", depth="all"), 400, "invalid")
    practice.answer.delete()
    assert "deleted" in refusal(practice.attempt("diagnose"), 409, "conflict")

    prediction = Practice(hone, "t-guess")
    assert prediction.submit("1")["next_clue"] is None
    assert "prediction" in refusal(prediction.attempt("diagnose"), 400, "invalid")
    refusal(hone.http.post(f"{hone.new_session().path}/practice/diagnose"), 404, "not_found")


def test_the_tutor_is_told_what_was_shown_of_the_present_answer(start_hone, llama, account):
    hone = start_hone(HONE_EXERCISES_DIR=write_exercises(account.new_folder()), **llama.env)
    practice = Practice(hone, "c-above")

    def told():
        practice.ask("Why?").finish()
        return llama.requests[-1]["messages"][-1]["content"]

    practice.submit(OFF_BY_ONE)
    smallest = practice.diagnose("input")["counterexample"]["input"]
    turn = told()
    assert smallest in turn
    assert EXAMPLE in turn
    assert "proved" not in turn
    practice.diagnose("lines")
    assert f"The lines: {FAULTY_LINE}." in told()
    practice.answer.change(content=BEYOND_MENDING)
    assert smallest not in told()
