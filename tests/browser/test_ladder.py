"""Hints, the solution and the tutor's other actions, with no model."""

import pytest
from playwright.sync_api import expect

from browser.exercises import OFF_BY_ONE, RIGHT, ExerciseView, write_exercises
from support.practice import Practice


@pytest.fixture(scope="module")
def hone(start_shared_hone, account):
    return start_shared_hone(HONE_EXERCISES_DIR=write_exercises(account.new_folder()))


@pytest.fixture
def view(hone, window):
    hone.delete("/api/progress")
    return ExerciseView(window.open(Practice(hone, "garden-tall", fresh=True)).page)


def climb_to(window, number):
    window.tutor.wait_until_done()
    window.keyboard.press("ControlOrMeta+;")
    expect(window.tutor.rung(number)).to_be_visible()


def test_the_keyboard_climbs_the_ladder_through_a_prediction_and_a_reload(view, window):
    tutor = window.tutor
    view.submit(OFF_BY_ONE)
    climb_to(window, 1)
    expect(tutor.prediction).to_be_hidden()
    climb_to(window, 2)
    window.page.reload()
    tutor.prediction.press_sequentially("4")
    window.keyboard.press("Shift+Enter")
    window.keyboard.type("2\n")
    expect(tutor.latest).to_contain_text("Not quite")
    assert tutor.latest.locator(".question p").inner_text() == "4\n2"
    expect(tutor.prediction).to_be_hidden()

    expect(view.marked_lines).to_have_count(0)
    climb_to(window, 3)
    expect(view.marked_lines).to_contain_text("h >= limit")
    window.button("Go to line 2").last.click()
    expect(view.editor).to_be_focused()
    climb_to(window, 4)
    climb_to(window, 5)
    tutor.wait_until_done()
    expect(tutor.latest.locator(".markdown")).to_have_count(1)
    expect(tutor.log).not_to_contain_text("Written by a model")


def test_the_solution_is_asked_about_once_labelled_and_counted(hone, view, window):
    tutor = window.tutor
    window.button("Show me the solution").click()
    expect(window.dialog).to_contain_text("the exercise will come back")
    window.keyboard.press("Escape")
    expect(tutor.exchanges).to_have_count(0)

    window.button("Show me the solution").click()
    window.button("Show the solution").click()
    expect(tutor.reply).to_contain_text("Full solution")
    expect(tutor.reply.locator("pre")).to_contain_text("height > limit")
    window.button("Insert into a cell").click()
    window.cell(2).run()
    expect(window.cell(2).frame).not_to_contain_text("From a model")

    window.page.reload()
    window.button("Show me the solution").click()
    expect(tutor.exchanges).to_have_count(2)
    tutor.wait_until_done()
    window.page.get_by_role("link", name="Practice", exact=True).click()
    window.page.get_by_role("link", name="Progress").click()
    shown = hone.get("/api/progress")["totals"]["solutions"]
    assert shown > 0
    expect(window.page.locator(".totals")).to_contain_text(f"Solutions shown{shown}")


def test_evaluate_checks_the_answer_as_just_typed(view, window):
    view.write(OFF_BY_ONE)
    window.choose("More help", "Evaluate")
    expect(window.tutor.latest).to_contain_text("Needs work")
    expect(view.grade).to_be_visible()
    window.tutor.wait_until_done()
    view.write(RIGHT)
    window.choose("More help", "Evaluate")
    expect(window.tutor.latest).to_contain_text("Passed")
    expect(view.debrief).to_be_visible()


def test_evaluate_runs_a_cell_again_and_an_error_can_be_explained(hone, window):
    session = hone.new_session()
    session.run("print(12 // int(input()))", stdin="4\n")
    window.open(session).choose("More help", "Evaluate with input…")
    window.dialog.get_by_label("What the program reads").fill("0\n")
    window.button("Evaluate").click()
    expect(window.tutor.latest.locator(".evidence")).to_contain_text("From a fresh run")
    expect(window.cell(1).diagnostics).to_contain_text("zero")
    window.tutor.wait_until_done()
    window.cell(1).button("Explain this error").click()
    expect(window.tutor.exchanges).to_have_count(2)
    expect(window.tutor.reply).to_contain_text("zero")
    expect(window.tutor.reply).to_contain_text("From Hone, without a model")
    assert session.messages()[-1]["action"] == "explain"
