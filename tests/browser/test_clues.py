"""The failing input and the faulty line of an answer, under its grade and in its editor."""

import pytest
from playwright.sync_api import expect

from browser.exercises import ExerciseView
from support.clues import (
    BEYOND_MENDING,
    FAULTY_LINE,
    NO_EMPTY_LIST,
    OFF_BY_ONE,
    RIGHT,
    STALL_SECONDS,
    STALLING,
    stalled,
    write_exercises,
)
from support.practice import PUZZLE, Practice
from support.waiting import wait_for

FIND_INPUT = "Find a small failing input"
FIND_LINE = "Find the line"


@pytest.fixture(scope="module")
def hone(start_shared_hone, account):
    limits = {"HONE_RUN_TIMEOUT": STALL_SECONDS}
    return start_shared_hone(HONE_EXERCISES_DIR=write_exercises(account.new_folder()), **limits)


@pytest.fixture
def practice(hone):
    hone.delete("/api/progress")
    return Practice(hone, "c-above", fresh=True)


@pytest.fixture
def view(practice, window):
    return ExerciseView(window.open(practice).page)


def test_the_keyboard_goes_from_a_failure_to_the_input_to_the_proved_line(view, window):
    view.submit(OFF_BY_ONE)
    expect(view.clue).to_contain_text("It counts as help")
    window.button(FIND_INPUT).press("Enter")
    expect(view.clue.get_by_role("group", name="Expected").locator("pre")).to_have_text("0")
    expect(view.clue.get_by_role("group", name="Yours").locator("pre")).to_have_text("1")
    expect(view.clue).to_be_focused()
    expect(view.marked_lines).to_have_count(0)

    window.button(FIND_LINE).press("Enter")
    expect(view.clue.get_by_role("article", name="Proved")).to_contain_text("Proved means")
    expect(view.marked_lines).to_have_text("if score >= limit:")
    expect(view.notes).to_contain_text("Proved")
    expect(view.clue).to_be_focused()
    expect(window.button(FIND_LINE)).to_be_hidden()
    window.button(f"Go to line {FAULTY_LINE}").press("Enter")
    expect(view.editor).to_be_focused()
    window.keyboard.type("_")
    expect(view.editor).to_contain_text("_if score")
    expect(view.marked_lines).to_have_count(0)


def test_a_clue_survives_a_reload_goes_stale_and_counts_as_help(practice, window):
    practice.submit(OFF_BY_ONE)
    practice.diagnose("lines")
    view = ExerciseView(window.open(practice).page)
    expect(view.marked_lines).to_have_count(1)
    view.write(RIGHT)
    expect(view.clue).to_contain_text("Edited since this search")
    window.wait_until_saved()
    window.page.reload()
    expect(view.clue).to_contain_text("Edited since this search")
    expect(view.marked_lines).to_have_count(0)
    window.button("Check").click()
    expect(view.debrief).to_contain_text("Solved with help")
    expect(view.clue).to_be_hidden()


def test_a_guess_is_called_a_guess(view, window):
    view.submit(BEYOND_MENDING)
    window.button(FIND_INPUT).click()
    window.button(FIND_LINE).click()
    expect(view.clue.get_by_role("article", name="A guess")).to_be_visible()
    expect(view.notes.first).to_contain_text("A guess")
    expect(view.frame).not_to_contain_text("Proved")


def test_a_pass_that_misses_an_input_is_told_so_and_stays_a_pass(view, window):
    view.submit(NO_EMPTY_LIST)
    expect(view.clue).to_contain_text("Every case passes, but this input does not")
    expect(view.clue).not_to_contain_text("counts as help")
    window.button(FIND_LINE).click()
    expect(view.marked_lines.first).to_be_visible()
    expect(view.debrief).to_contain_text("Solved on your own")


def test_a_right_answer_hears_nothing_of_the_search(view, window):
    view.write(RIGHT)
    # The page reads the exercise's state again when the search has ended.
    with window.page.expect_response("**/diagnose"), window.page.expect_response("**/practice"):
        view.check()
    expect(view.debrief).to_be_visible()
    expect(view.clue).to_be_hidden()


def test_each_of_two_faults_is_marked_and_explained(practice, window):
    practice.submit(OFF_BY_ONE.replace("count = 0", "count = 5"))
    found = practice.diagnose("lines")
    view = ExerciseView(window.open(practice).page)
    expect(view.marked_lines).to_have_count(len(found["lines"]))
    for diagnostic in found["diagnostics"]:
        expect(view.clue.get_by_role("article")).to_contain_text(
            diagnostic["title"].replace("`", "")
        )


def test_a_puzzle_marks_its_faulty_line(hone, window):
    puzzle = Practice(hone, "t-order", fresh=True)
    first, second, third, last = PUZZLE.splitlines(keepends=True)
    puzzle.submit(first + third + second + last)
    lines = puzzle.diagnose("lines")["lines"]
    view = ExerciseView(window.open(puzzle).page)
    expect(view.frame.locator(".faulty")).to_have_count(len(lines))
    window.button(f"Go to line {lines[0]}").click()
    expect(view.lines.nth(lines[0] - 1)).to_be_focused()


@pytest.mark.parametrize("interruption", ["stop", "key", "edit", "run", "check"])
def test_a_search_gives_way(hone, practice, view, window, interruption):
    view.submit(STALLING)
    practice.write("stall", "")
    window.button(FIND_INPUT).click()
    expect(view.clue).to_contain_text("Trying your code")
    wait_for(lambda: stalled(hone), "the search to reach the answer")
    hone.delete(practice.file_path("stall"))
    {
        "stop": window.button("Stop the search").click,
        "key": lambda: window.keyboard.press("ControlOrMeta+."),
        "edit": lambda: view.editor.press("#"),
        "run": window.button("Run").click,
        "check": view.check,
    }[interruption]()
    expect(window.button("Stop the search")).to_be_hidden()
    wait_for(lambda: not stalled(hone), "the search to end")
    expect(view.frame.get_by_role("alert")).to_have_count(0)
    assert practice.state()["clue"] is None


def test_a_search_without_hone_says_so_and_can_be_tried_again(hone, view, window):
    view.submit(OFF_BY_ONE)
    expect(window.button(FIND_INPUT)).to_be_visible()
    window.tolerate("net::ERR_")
    hone.stop()
    window.button(FIND_INPUT).click()
    expect(view.clue.get_by_role("alert")).to_contain_text("The search did not finish")
    hone.start()
    window.button(FIND_INPUT).click()
    expect(window.button(FIND_LINE)).to_be_visible()
    expect(view.clue.get_by_role("alert")).to_have_count(0)


def test_a_prediction_has_nothing_to_search(hone, window):
    prediction = Practice(hone, "t-guess")
    prediction.submit("1")
    view = ExerciseView(window.open(prediction).page)
    expect(view.grade).to_be_visible()
    expect(view.clue).to_be_hidden()
