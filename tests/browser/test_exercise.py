"""An exercise in the workspace: its answer, its grade and its hints."""

import pytest
from playwright.sync_api import expect

from browser.exercises import OFF_BY_ONE, PUZZLE, RIGHT, ExerciseView, write_exercises


@pytest.fixture(scope="module")
def garden(start_shared_hone, tmp_path_factory):
    return start_shared_hone(HONE_EXERCISES_DIR=write_exercises(tmp_path_factory.mktemp("garden")))


@pytest.fixture
def attempt(garden, window):
    """`attempt(id)` opens a new session on that exercise, for a learner with no record."""
    garden.delete("/api/progress")

    def start(exercise_id):
        view = ExerciseView(window.open(garden.new_session(exercise_id=exercise_id)).page)
        expect(view.frame).to_be_visible()
        return view

    return start


def test_a_grade_points_at_lines_and_says_when_it_is_out_of_date(attempt, window):
    view = attempt("garden-tall")
    view.submit("def count_tall(heights, limit):\n    print('seen')\n    return heights[9]\n")
    expect(view.field("Printed")).to_have_text("seen")
    expect(view.grade.get_by_role("article")).to_contain_text("line 3")
    expect(view.marks.first).to_be_visible()

    view.write(RIGHT.replace("in heights", "in sorted(heights)"))
    expect(view.grade).to_contain_text("Edited since this check")
    expect(view.marks).to_have_count(0)
    view.check()
    window.page.reload()
    rule = view.grade.get_by_role("listitem").filter(has_text="Does not sort")
    expect(rule).to_contain_text("Rule broken")
    expect(view.grade).not_to_contain_text("Edited since")
    expect(view.debrief).to_be_hidden()
    rule.get_by_role("button", name="line 2").click()
    expect(view.editor).to_be_focused()
    expect(view.marks.first).to_contain_text("return")


def test_a_pass_still_shows_a_likely_mistake(attempt):
    view = attempt("garden-tall")
    view.submit(RIGHT.replace("    return", "    limit + 1\n    return"))
    expect(view.debrief).to_be_visible()
    expect(view.grade.get_by_role("article")).to_contain_text("line 2")
    expect(view.notes).to_have_count(1)


def test_a_lesson_runs_and_a_stray_blank_is_made_visible(attempt, window):
    view = attempt("garden-rows")
    window.cell(2).run()
    expect(window.cell(2).output).to_have_text("row 42")

    view.submit("print('🌳 <b>oak</b> ')\nprint('elm')\n")
    expect(view.field("Yours")).to_contain_text("<b>oak</b>")
    expect(view.field("Yours").locator("mark span")).to_have_attribute("data-sign", "·")
    expect(view.field("Expected").locator("mark span")).to_have_attribute("data-sign", "↵")
    expect(view.grade).to_contain_text("a line end was expected, and yours has a space")

    window.page.set_viewport_size({"width": 1440, "height": 400})
    window.page.reload()
    expect(view.frame).to_be_in_viewport()


def test_hints_come_one_at_a_time_and_make_a_pass_a_helped_one(attempt, window):
    view = attempt("garden-tall")
    expect(window.page.get_by_text("A hint counts as help")).to_be_visible()
    window.button("Show a hint").click()
    expect(view.hints).to_contain_text(["Look at each tree."])
    assert "Compare it" not in window.page.content()
    window.button("Show the next hint").click()
    expect(view.hints.nth(1)).to_be_focused()
    expect(window.button("Show the next hint")).to_be_hidden()
    view.submit(RIGHT)
    expect(view.debrief).to_contain_text("Solved with help")


def test_the_hint_of_a_known_mistake_waits_to_be_asked_for(attempt, window):
    view = attempt("garden-tall")
    view.submit(OFF_BY_ONE)
    assert "Is a tree at the limit" not in window.page.content()
    window.button("Show its hint").click()
    hint = view.grade.get_by_role("note")
    expect(hint).to_have_text("Is a tree at the limit taller than it?")
    expect(hint).to_be_focused()


def test_a_function_in_c_runs_from_its_starter_and_needs_no_main(attempt, window):
    view = attempt("garden-tall")
    window.choose("Language: Python", "C")
    expect(view.editor).to_contain_text("int main")
    view.frame.get_by_role("button", name="Run", exact=True).click()
    expect(view.frame.get_by_role("group", name="Output")).to_have_text("0")
    view.write("int count_tall(void) { int unused; return 0; }\n")
    problem = view.frame.locator(".problem")
    expect(problem).to_contain_text("unused")
    expect(problem).not_to_contain_text("+1")


def test_another_language_and_starting_again_lose_nothing(attempt, window):
    view = attempt("garden-tall")
    view.write(OFF_BY_ONE)
    window.choose("Language: Python", "C++")
    expect(view.editor).to_contain_text("std::vector<int>")
    view.submit("int count_tall() { return missing; }\n")
    expect(view.grade.get_by_role("article").first).to_contain_text("missing")
    expect(view.marks.first).to_be_visible()

    window.choose("Language: C++", "Python")
    expect(view.editor).to_contain_text("h >= limit")
    window.button("Start again").click()
    expect(view.editor).not_to_contain_text("h >= limit")
    window.button("Undo").click()
    expect(view.editor).to_contain_text("h >= limit")


def test_a_prediction_is_told_where_it_goes_wrong_and_not_the_answer(attempt, window):
    view = attempt("garden-guess")
    expect(view.frame.get_by_label("The program")).to_contain_text("print(crate * 111)")
    box = view.frame.get_by_label("What does it print?")
    box.fill("333\n555")
    view.check()
    expect(view.field("Yours").locator("mark")).to_have_text("555")
    assert "444" not in window.page.locator("body").inner_text()
    box.fill("333\n444")
    window.button("Check").click()
    expect(view.debrief).to_be_visible()


def test_a_puzzle_is_solved_by_keyboard_and_by_dragging(attempt, window):
    view = attempt("garden-sum")
    shuffled = view.lines.all_text_contents()
    assert sorted(shuffled) == sorted(PUZZLE)
    view.frame.press("Enter")
    for key in ["ArrowDown", "Alt+ArrowDown", "Alt+ArrowDown", "Alt+ArrowDown"]:
        window.keyboard.press(key)
    expect(view.lines).to_have_text([shuffled[index] for index in (0, 2, 3, 1)])
    expect(view.lines.last).to_be_focused()

    for place, line in enumerate(PUZZLE):
        view.lines.filter(has_text=line.strip()).drag_to(view.lines.nth(place))
        expect(view.lines.nth(place)).to_have_text(line)
    view.check()
    expect(view.debrief).to_be_visible()


def test_a_deleted_answer_cell_comes_back(garden, window):
    session = garden.new_session(exercise_id="garden-tall")
    garden.delete(f"/api/cells/{session.cells()[0]['id']}")
    window.open(session).button("Start again").click()
    expect(ExerciseView(window.page).editor).to_contain_text("def count_tall")


def test_a_check_without_hone_says_so_and_keeps_the_answer(start_hone, tmp_path, window):
    hone = start_hone(HONE_EXERCISES_DIR=write_exercises(tmp_path))
    view = ExerciseView(window.open(hone.new_session(exercise_id="garden-tall")).page)
    expect(view.editor).to_be_visible()
    window.tolerate("net::ERR_")
    hone.kill()
    view.write(RIGHT)
    window.button("Check").click()
    expect(view.frame.get_by_role("alert")).to_contain_text("The check did not finish")
    hone.start()
    view.check()
    expect(view.debrief).to_be_visible()
