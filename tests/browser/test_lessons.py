"""Lessons whose examples run in place, long courses, and the quick reference."""

import re

import pytest
from playwright.sync_api import expect

from browser.stepper import StepperView
from support.courses import fenced, write_courses

TO_THE_END = fenced(python="import sys\nprint(len(sys.stdin.read()))", input="abc", output="4")


@pytest.fixture(scope="module")
def school(start_shared_hone, account):
    changes = {"first/2-turns/k-turning/lesson.md": TO_THE_END}
    return start_shared_hone(HONE_EXERCISES_DIR=write_courses(account.new_folder(), changes))


def test_what_an_example_prints_gives_way_to_a_run_with_its_input(school, window):
    window.page.goto(f"{school.page_url}#/exercises/k-greeting")
    expect(window.page.get_by_role("heading", name="Greeting")).to_have_count(1)
    greeter, slip = window.cell(2), window.cell(4)
    expect(greeter.frame).to_contain_text("It printsHello Ada")
    greeter.run()
    expect(greeter.output).to_contain_text("Hello Ada")
    expect(greeter.frame).not_to_contain_text("It prints")

    typed = greeter.frame.get_by_label("Typed for you")
    typed.fill("Grace")
    greeter.start()
    expect(greeter.output).to_contain_text("Hello Grace")
    greeter.button("Step through").click()
    stepper = StepperView(window.page)
    stepper.press("End")
    expect(stepper.output).to_contain_text("Hello Grace")
    stepper.press("Escape")
    typed.fill("")
    greeter.start()
    greeter.input.fill("Alan")
    greeter.input.press("Enter")
    expect(greeter.output).to_contain_text("Hello Alan")

    expect(slip.frame).to_contain_text("It goes wrongNameError")
    slip.write('print("Hello")')
    expect(slip.frame).not_to_contain_text("NameError")


def test_an_example_may_read_to_the_end_of_its_input(school, window):
    window.page.goto(f"{school.page_url}#/exercises/k-turning")
    expect(window.cell(1).frame).to_contain_text("It prints")
    window.cell(1).run()
    expect(window.cell(1).output).to_contain_text("4")


@pytest.mark.parametrize("width", [1440, 390])
def test_from_an_exercise_to_its_recap_and_a_search_of_the_reference(school, new_window, width):
    window = new_window(width)
    page = window.page
    page.goto(f"{school.page_url}#/exercises/k-spin")
    window.button("Recap: Turning").click()
    expect(page.get_by_role("region", name="Recap")).to_contain_text("repeats")
    page.get_by_role("link", name="Quick reference for the whole course").click()
    titles = page.get_by_role("main").get_by_role("heading", level=2)
    expect(titles).to_have_text(["1 Greeting", "2 Turning", "3 Planning"])

    page.get_by_label("Search the reference").fill("UPPER")
    page.reload()
    expect(titles).to_have_text(["2 Turning"])
    window.choose("Course: First course", "K second")
    window.button("Show all recaps").click()
    assert page.get_by_role("main").evaluate("main => main.scrollWidth <= main.clientWidth")
    page.get_by_role("link", name="Read it in full").click()
    expect(page.get_by_label("Session title")).to_have_value("More")


def test_a_long_course_shows_a_few_units_until_all_are_asked_for(school, window):
    page = window.page
    page.goto(f"{school.page_url}#/practice")
    course = page.get_by_role("region", name="Problems by pattern")
    expect(course.get_by_role("listitem")).to_have_count(3)
    course.get_by_role("button", name=re.compile(r"All \d+ units")).click()
    page.reload()
    course.get_by_role("button", name="Heaps").click()
    expect(course.get_by_role("list", name="Heaps").get_by_role("link").first).to_contain_text(
        "Guide"
    )


def test_the_bank_has_its_patterns_in_the_order_of_their_folders(school, window):
    window.page.goto(f"{school.page_url}#/practice/bank")
    window.choose("Filter by course: Any course", "Problems by pattern")
    expect(window.page.get_by_role("main").get_by_role("heading", level=2)).to_contain_text(
        ["Hashing", "Two pointers", "Sliding window", "Binary search"]
    )


def test_an_example_that_the_statement_shows_is_not_shown_again(school, window):
    window.page.goto(f"{school.page_url}#/exercises/bakery-sign")
    statement = window.page.get_by_role("region", name="Statement")
    expect(statement.get_by_text("Fresh bread every day")).to_have_count(1)
