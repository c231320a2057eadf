"""How does it grow?"""

from playwright.sync_api import expect

from browser.exercises import ExerciseView
from support.growth import CALL, LINEAR, QUADRATIC, shells
from support.homework import Homework


def test_a_cell_is_measured_on_the_learners_call_and_the_tutor_explains_it(session, window):
    session.add("def count_kinds(shells):\n    return shells.kinds\n")
    cell = window.open(session).cell(1)
    cell.choose("Cell actions", "How does it grow?")
    growth = cell.frame.get_by_role("region", name="Growth")
    growth.get_by_label("in terms of n").fill(CALL)
    cell.write(QUADRATIC)
    expect(growth).to_contain_text("Edited since")
    growth.get_by_label("in terms of n").press("Enter")
    expect(growth.get_by_role("figure", name="Time")).to_contain_text("O(n²) fit")
    expect(growth.get_by_role("figure", name="Memory")).to_contain_text("O(n) fit")
    expect(growth).to_contain_text("not a proof")
    cell.button("Numbers").click()
    expect(growth.get_by_role("group", name="The points")).to_be_visible()

    cell.button("Explain").click()
    expect(window.tutor.latest.get_by_role("figure", name="Time")).to_contain_text("O(n²)")
    expect(window.tutor.reply).to_contain_text("a pass over the others")


def test_an_answer_is_plotted_beside_the_reference(teacher, window):
    exercise = teacher.add(shells({"time": "O(n)"}))
    view = ExerciseView(
        window.open(teacher.hone.new_session(exercise_id=exercise.read()["id"])).page
    )
    view.submit(QUADRATIC)
    expect(view.grade).to_contain_text("Rule broken")
    window.button("How does it grow?").click()
    expect(view.frame.get_by_role("figure", name="Time")).to_contain_text("Reference: O(n)")


def test_a_bound_is_added_as_a_check(shared_hone, window):
    work = Homework.empty(shared_hone)
    work.add(LINEAR)
    cell = window.open(work).cell(1)
    cell.choose("Cell actions", "Add a check…")
    window.dialog.get_by_text("Growth", exact=True).click()
    window.dialog.get_by_label("A call in terms of n").fill(CALL)
    window.button("Add").click()
    expect(cell.checks).to_contain_text("1 of 1 check passes")
