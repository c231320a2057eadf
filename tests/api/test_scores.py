"""The plot's data: cases passed over time, stretches of being stuck, and help."""

import pytest

from support.client import refusal
from support.homework import RIGHT, WRONG, Homework, call
from support.practice import HIDDEN_VALUE, KNOWN_MISTAKE, Practice, write_exercises
from support.practice import RIGHT as RIGHT_ANSWER
from support.story import answer, scores, set_times, try_out

MISSPELT = [f"total = {n}\nprint(totl)\n" for n in range(4)]


@pytest.fixture(scope="module")
def shared_hone(start_shared_hone, account):
    return start_shared_hone(HONE_EXERCISES_DIR=write_exercises(account.new_folder()))


@pytest.fixture
def practice(shared_hone):
    return Practice(shared_hone, "t-above", fresh=True)


def marks(session):
    return [(point["kind"], point["passed"], point["total"]) for point in scores(session)["points"]]


def kinds(session):
    return [mark["kind"] for mark in scores(session)["help"]]


def test_a_session_has_no_scores_until_it_runs_and_none_once_deleted(session):
    assert scores(session) == {"points": [], "stuck": [], "help": []}
    refusal(session.client.http.get("/api/sessions/none/timeline/scores"), 404, "not_found")


def test_an_exercise_is_plotted_with_its_stretch_and_its_hints(practice):
    for body in ("-1", "-2", "-3", "-3  # again"):
        practice.submit(answer(body))
    practice.do("hint")
    practice.submit(KNOWN_MISTAKE)
    practice.do("mistake-hint")
    practice.submit(RIGHT_ANSWER)

    checks = [event for event in practice.events() if event["type"] == "practice_checked"]
    found = scores(practice)
    assert [(p["seq"], p["time"]) for p in found["points"]] == [
        (event["seq"], event["time"]) for event in checks
    ]
    assert marks(practice) == [("grade", passed, 2) for passed in (0, 0, 0, 0, 1, 2)]
    assert kinds(practice) == ["hint", "hint"]
    [stretch] = found["stuck"]
    assert stretch.pop("active_ms") > 0
    assert stretch == {
        "from": checks[0]["seq"],
        "to": checks[4]["seq"],
        "started": checks[0]["time"],
        "ended": checks[4]["time"],
        "attempts": 4,
        "cell_id": practice.answer.id,
        "problem": "On `above([70, 45, 90], 50)`, the code gave `-3` instead of `2`",
        "resolved": True,
        "way_out": "Line 2 was changed, after 1 hint. That got further: 1 of 2 cases passed.",
    }


def test_help_that_is_taken_without_trying_anything_is_being_stuck_too(practice):
    practice.submit(KNOWN_MISTAKE)
    for _ in range(3):
        practice.ask(None, action="hint").finish()
    found = scores(practice)
    assert kinds(practice) == ["hint"] * 3, "the clue of the third rung is no fourth piece of help"
    [stretch] = found["stuck"]
    assert (stretch["to"], stretch["resolved"]) == (found["help"][-1]["seq"], False)
    assert stretch["problem"] == "On a hidden case, the code gave a wrong answer"
    assert HIDDEN_VALUE not in str(found)


def test_hones_own_verdict_is_no_help_and_a_reveal_counts_once(practice):
    practice.ask(None, action="evaluate").finish()
    practice.ask(None, action="solution", confirm=True).finish()
    assert kinds(practice) == ["reveal"]


def test_a_plain_cell_is_stuck_at_the_third_edit_that_fails_alike(session):
    cell = session.add("")
    try_out(cell, *MISSPELT[:3])
    cell.run()
    assert scores(session)["stuck"] == [], "to run the same text again is no setback"
    try_out(cell, MISSPELT[3])
    [stretch] = scores(session)["stuck"]
    assert (stretch["attempts"], stretch["resolved"], stretch["way_out"]) == (5, False, None)
    assert "`totl`" in stretch["problem"]

    session.run("totl = 1")
    cell.run()
    [stretch] = scores(session)["stuck"]
    assert stretch["way_out"].startswith("Something outside this code changed")
    assert marks(session) == [("run", 0, 1)] * 5 + [("run", 1, 1)] * 2


def test_to_fail_further_on_each_time_is_not_being_stuck(session):
    faults = ["a", "1 / 0", "[][0]", "{}[0]", "int('x')"]
    try_out(session.add(""), *("pass\n" * n + fault for n, fault in enumerate(faults)))
    assert scores(session)["stuck"] == []


def test_going_back_to_an_earlier_version_is_named_as_the_way_out(session):
    cell = session.add("print(1)")
    good = session.last()
    try_out(cell, *MISSPELT)
    session.client.post(f"{cell.path}/revert", at=good)
    cell.run()
    assert scores(session)["stuck"][0]["way_out"] == (
        "An earlier version was restored, with no help from Hone. It then ran to its end."
    )


def test_time_makes_a_stretch_unless_it_was_a_break_or_spent_elsewhere(session):
    cell, other = session.add(""), session.add("print(1)")
    try_out(cell, MISSPELT[0])
    first = session.last()
    other.run()
    elsewhere = session.last()
    try_out(cell, MISSPELT[1])
    second = session.last()
    try_out(cell, "print(1)")

    set_times(session, {1: 0, first + 1: 0, elsewhere + 1: 6, second + 1: 12})
    assert [stretch["active_ms"] for stretch in scores(session)["stuck"]] == [12 * 60_000]
    set_times(session, {first + 1: 6, elsewhere + 1: 6, second + 1: 12})
    assert scores(session)["stuck"] == []
    set_times(session, {first + 1: 0, elsewhere + 1: 6, second + 1: 600})
    assert scores(session)["stuck"] == []


def test_a_program_that_is_stopped_at_its_prompt_has_neither_passed_nor_failed(session):
    cell = session.add("input()")
    with cell.start() as stream:
        stream.until_status("waiting")
        cell.stop()
        stream.finish()
    assert marks(session) == []


def test_failing_runs_and_checks_of_one_answer_are_one_stretch(practice):
    for n in range(4):
        practice.submit(answer(f"({n}"))
        practice.answer.run()
    practice.submit(RIGHT_ANSWER)
    [stretch] = scores(practice)["stuck"]
    assert stretch["way_out"].endswith("Then both cases passed.")


def test_homework_is_one_point_a_pass_and_a_stub_is_not_stuck(shared_hone):
    homework = Homework.empty(shared_hone)
    for n in range(4):
        homework.add_check(call(f"f({n})", str(n)))
    last = homework.add_check(call("g()", "1"))
    cell = homework.add("")
    for n in range(4):
        cell.change(content=f"def f(x):\n    return min(x, {n})\ndef g():\n    pass\n")
        homework.run_checks()
    assert marks(homework) == [("grade", passed, 5) for passed in (1, 2, 3, 4)]
    assert scores(homework)["stuck"] == []

    shared_hone.delete(f"/api/checks/{last['id']}")
    homework.run_checks(all=True)
    assert marks(homework)[-1] == ("grade", 4, 4)


def test_homework_in_a_file_has_its_stretch_and_its_clue(shared_hone):
    homework = Homework.empty(shared_hone)
    check = homework.add_check(call("tide_range([3, 9, 4])", "6"))
    for n in range(3):
        homework.write("tides.py", f"{WRONG}# {n}\n")
        homework.run_checks()
    for _ in range(2):
        shared_hone.post(f"/api/checks/{check['id']}/diagnose", depth="input")
    homework.write("tides.py", f"{RIGHT}# 2\n")
    homework.run_checks()
    set_times(homework, {seq: seq for seq in range(1, homework.last() + 1)})
    assert kinds(homework) == ["clue"]
    [stretch] = scores(homework)["stuck"]
    assert stretch["cell_id"] is None
    assert stretch["way_out"] == "Line 2 was changed, after 1 clue. Then the case passed."


def test_homework_that_is_checked_while_it_is_typed_is_not_stuck(shared_hone):
    homework = Homework.empty(shared_hone)
    homework.add_check(call("tide_range([3, 9, 4])", "6"))
    cell = homework.add("")
    for body in ("0", "max(heights)", "max(heights) - 1", "max(heights) - 2", "6"):
        cell.change(content=f"def tide_range(heights):\n    return {body}\n")
        homework.run_checks()

    def at_a_pace_of(seconds):
        set_times(homework, {seq: seq * seconds / 60 for seq in range(1, homework.last() + 1)})
        return len(marks(homework)), len(scores(homework)["stuck"])

    assert at_a_pace_of(1) == (1, 0)
    assert at_a_pace_of(15) == (5, 0)
    assert at_a_pace_of(60) == (5, 1)
