"""The Practice area: what comes next, courses, the bank and progress."""

import re
import shutil

import pytest
from playwright.sync_api import expect

from browser.exercises import OFF_BY_ONE, RIGHT, ExerciseView, write_exercises


@pytest.fixture
def garden(start_hone, tmp_path):
    return start_hone(HONE_EXERCISES_DIR=write_exercises(tmp_path))


def region(window, name):
    return window.page.get_by_role("region", name=name, exact=True)


def follow(window, name):
    window.page.get_by_role("link", name=name, exact=True).click()


def test_from_practice_through_a_failure_to_a_pass_that_changes_progress(garden, window):
    page = window.open_home(garden).page
    follow(window, "Practice")
    follow(window, "Progress")
    expect(page.get_by_text("No progress to show yet")).to_be_visible()
    follow(window, "Courses")
    course = region(window, "Garden course")
    expect(course).to_contain_text("0 of 4")
    course.get_by_role("link", name="Count the tall trees").click()

    view = ExerciseView(page)
    expect(view.statement).to_contain_text("taller")
    expect(view.statement.get_by_role("table")).to_contain_text("[7, 4, 9]")
    expect(view.statement.get_by_role("link")).to_contain_text("docs.python.org")
    view.submit(OFF_BY_ONE)
    expect(view.field("Input")).to_contain_text("[5, 6]")
    expect(view.field("Expected").locator("mark")).to_have_text("1")
    expect(view.field("Yours").locator("mark")).to_have_text("2")
    expect(view.grade).to_contain_text("Hone recognises this mistake")
    expect(view.grade).to_contain_text("Wrong answer: 1")
    assert "27182" not in page.content()
    expect(window.checklist).to_contain_text("Done: Counts the taller trees")
    expect(window.checklist).to_contain_text("2 of 3")
    expect(window.checklist.get_by_role("checkbox")).to_have_count(0)

    view.submit(RIGHT)
    expect(window.checklist).to_contain_text("3 of 3")
    expect(view.debrief).to_contain_text("counts in full")
    expect(view.debrief.get_by_label("Mastery")).to_contain_text("Forestry")
    expect(view.debrief.get_by_label("Your solution")).to_contain_text("len([h for")
    expect(view.debrief.get_by_label("Reference solution")).to_contain_text("sum(height")
    expect(view.debrief.get_by_role("link", name="Next step")).to_be_in_viewport()
    with page.expect_response("**/reflection"):
        view.debrief.get_by_label("Probably").click()
    view.debrief.get_by_label("Which comparison did you choose?").fill("The strict one")
    window.keyboard.press("Tab")
    window.wait_until_saved()
    page.reload()
    expect(view.debrief.get_by_role("textbox")).to_have_value("The strict one")
    expect(view.debrief.get_by_label("Probably")).to_be_checked()

    follow(window, "See your progress")
    expect(page.get_by_role("row", name="Forestry")).to_contain_text("Alone")
    attempts = region(window, "Recent attempts").get_by_role("listitem")
    expect(attempts).to_contain_text(["Passed alone", "Failed"])
    expect(region(window, "Your reflections").get_by_role("listitem")).to_have_text(
        re.compile("Count the tall trees.*Probably.*The strict one")
    )
    activity = region(window, "Activity by day")
    expect(activity.get_by_role("img")).to_have_accessible_name(re.compile("Solved: 1"))
    activity.get_by_role("button", name="Table").click()
    expect(activity.get_by_role("row").nth(1).get_by_role("cell").first).to_have_text("1")
    follow(window, "Courses")
    expect(course).to_contain_text("1 of 4")
    expect(course.get_by_role("img", name="Solved alone")).to_have_count(1)


def test_home_offers_the_next_exercise_with_its_reason(garden, window):
    first = garden.get("/api/practice")["next"][0]
    offer = region(window.open_home(garden), "Next exercise")
    offer.get_by_text(first["reason"]).click()
    expect(window.page.get_by_label("Session title")).to_have_value(first["title"])
    address = window.page.url
    window.page.go_back()
    expect(offer).to_be_visible()
    window.page.goto(f"{garden.url}/#/exercises/{first['exercise_id']}")
    expect(window.page).to_have_url(address)


@pytest.mark.parametrize("width", [1440, 390])
def test_the_bank_is_searched_and_filtered_at_an_address(garden, new_window, width):
    window = new_window(width)
    page = window.page
    page.goto(f"{garden.page_url}#/practice/bank")
    expect(page.get_by_role("list", name="Tree counting")).to_contain_text("Count the tall trees")
    window.keyboard.press("/")
    window.keyboard.type("garden harvest")
    found = page.get_by_role("listitem")
    expect(found).to_contain_text(["Guess the harvest", "Sum the crates"])
    page.get_by_role("radio", name="Hard").click()
    page.reload()
    expect(found).to_have_count(1)
    expect(page.get_by_label("Search exercises")).to_have_value("garden harvest")

    window.choose("Filter by status: Any status", "Attempted")
    window.button("Show all exercises").click()
    expect(page.get_by_text("Plant <b>two</b> rows")).to_be_visible()
    assert page.get_by_role("main").evaluate("main => main.scrollWidth <= main.clientWidth")


def test_progress_names_recurring_mistakes_and_is_exported_and_reset(garden, window):
    for _ in range(2):
        session = garden.new_session(exercise_id="garden-tall")
        garden.patch(f"/api/cells/{session.cells()[0]['id']}", content=OFF_BY_ONE)
        garden.post(f"{session.path}/practice/check")
    window.page.goto(f"{garden.page_url}#/practice/progress")
    expect(region(window, "Recurring mistakes")).to_contain_text("2 times")
    with window.page.expect_download() as download:
        window.button("Export").click()
    assert "fence-post" in download.value.path().read_text()

    window.button("Reset progress").click()
    window.button("Cancel").click()
    assert garden.get("/api/progress")["totals"]["attempts"] == 2
    window.button("Reset progress").click()
    window.button("Reset for good").click()
    expect(window.page.get_by_text("No progress to show yet")).to_be_visible()
    assert len(garden.get("/api/sessions")) == 2


def test_broken_and_vanished_exercises_are_explained(garden, tmp_path, window):
    session = garden.new_session(exercise_id="garden-tall")
    garden.stop()
    (tmp_path / "garden-sum/exercise.yaml").write_text("title: Sum\ndifficulty: fiendish\n")
    shutil.rmtree(tmp_path / "garden-tall")
    garden.start()
    window.tolerate("404")

    window.page.goto(f"{garden.page_url}#/practice")
    expect(region(window, "Broken exercise files")).to_contain_text("garden-sum/exercise.yaml:2")
    window.page.goto(f"{garden.url}/#/exercises/garden-tall")
    window.button("See all exercises").click()
    expect(window.page.get_by_role("link", name="Guess the harvest")).to_be_visible()
    expect(window.open(session).cell(1).editor).to_contain_text("def count_tall")
    expect(window.page.get_by_role("main").locator(".notice")).to_contain_text("garden-tall")
