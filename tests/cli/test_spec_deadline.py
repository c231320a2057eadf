"""The deadline that `hone spec` finds. tests/unit/test_deadline.c has what depends on today."""

import json

import pytest

TASK = "Write a program that counts the boats in a harbour."


@pytest.fixture
def deadline_of(account):
    """The time, the list of its readings, or None."""

    def find(text):
        path = account.new_folder() / "sheet.md"
        path.write_text(f"# Harbour\n\n{text}\n\n## Task\n\n{TASK}\n")
        result = account.command("spec", "--json", path)
        assert (result.returncode, result.stderr) == (0, "")
        spec = json.loads(result.stdout)
        return spec.get("deadline_readings", spec.get("deadline"))

    return find


@pytest.mark.parametrize(
    ("text", "time"),
    [
        ("Due: Wednesday, March 4th, 2026 at 11:59pm", "2026-03-04T23:59:00"),
        ("**Deadline** — 4 March 2026, 17h00", "2026-03-04T17:00:00"),
        ("Please hand in your work by noon on the 4th of March, 2026.", "2026-03-04T12:00:00"),
        ("Due\n\nMarch 4, 2026", "2026-03-04"),
        ("## Due date\n\nYou have until March 4, 2026.", "2026-03-04"),
        ("## Lab 3 (due March 4, 2026)", "2026-03-04"),
        ("| Out | Due |\n|---|---|\n| Feb 2, 2026 | Mar 4, 2026 |", "2026-03-04"),
        ("| What | When |\n|---|---|\n| Due | 4 Mar 2026 |\n| Exam | 9 Mar 2026 |", "2026-03-04"),
        ("- Feb 2, 2026: released\n- Mar 4, 2026: code due\n- Mar 9, 2026: exam", "2026-03-04"),
        ("March 4, 2026 is the deadline.", "2026-03-04"),
        ("Abgabe: Mittwoch, 4. März 2026 um 12:00 Uhr", "2026-03-04T12:00:00"),
        ("À rendre avant le 4 mars 2026 à 23h59.", "2026-03-04T23:59:00"),
        ("Fecha de entrega: 4 de marzo de 2026", "2026-03-04"),
        ("截止日期：2026年3月4日 23:59", "2026-03-04T23:59:00"),
    ],
)
def test_the_deadline_is_found_wherever_it_is_stated(deadline_of, text, time):
    assert deadline_of(text) == time


@pytest.mark.parametrize(
    "text",
    [
        "Out: February 2, 2026. Due: March 4, 2026.",
        "Assigned: February 2, 2026\nDue: March 4, 2026\nLate deadline: March 6, 2026",
        "Due March 4, 2026 (late work is accepted until March 8, 2026).",
        "Due March 4, 2026, and late work loses a tenth.",
        "It is due in lecture on March 4, 2026. The exam is on March 20, 2026.",
        "Part 1 is due February 20, 2026. Submit your work by March 4, 2026.",
        "It is due two weeks from today, on March 4, 2026.",
        "## Deadlines\n\n- Milestone: February 20, 2026\n- Everything: March 4, 2026",
        "Deadline: March 4, 2026\n\nPeer reviews are due March 11, 2026.",
        "The deadline has been extended from March 1, 2026 to March 4, 2026.",
        "Due March 4, 2026. Regrade requests are due March 30, 2026.",
        "Due: March 4, 2026\n\n```\nDune, due 2026-09-09\n```",
        "Submit by March 4, 2026. You can submit by March 6, 2026 for a small penalty.",
    ],
)
def test_other_dates_are_not_taken_for_it(deadline_of, text):
    assert deadline_of(text) == "2026-03-04"


@pytest.mark.parametrize(
    "text",
    [
        "Released: March 4, 2026",
        "Due to the storm, there is no lecture on March 4, 2026.",
        "For example, a book that is due on March 4, 2026 is overdue.",
        "Due: February 30, 2026",
        "Due: 31/31/2026",
        "Due the Friday after March 10, 2031.\n\nDue: 48 hours after the lab on March 14, 2031\n\n"
        "Due two days before March 20, 2031.\n\nDue in the week of March 24, 2031.",
        "Submit 3/4 of the problems. Part 2 may be due later.",
    ],
)
def test_a_sheet_may_have_none(deadline_of, text):
    assert deadline_of(text) is None


@pytest.mark.parametrize(
    ("text", "found"),
    [
        ("Due: 03/04/2026", ["2026-03-04", "2026-04-03"]),
        ("Due: 03.04.26 17:00", ["2026-04-03T17:00:00", "2026-03-04T17:00:00"]),
        ("Due: Friday 03/04/2026", "2026-04-03"),
        ("Out: 23/02/2026. Due: 03/04/2026", "2026-04-03"),
        ("Out: 02/23/2026. Due: 03/04/2026", "2026-03-04"),
        ("Out: March 20, 2026. Due: 03/04/2026", "2026-04-03"),
        ("Abgabe: 03.04.2026", "2026-04-03"),
        ("Due: 04/04/2026", "2026-04-04"),
        ("Due: Monday, March 14, 2031", ["2031-03-14", "2031-03-17"]),
        ("Due: Thursday, March 14, 2031, 5pm", ["2031-03-13T17:00:00", "2031-03-14T17:00:00"]),
        (
            "Part B is due March 14, 2031. Part A is due March 7, 2031.\n\n"
            "Submit part A by 5pm on March 7, 2031.",
            ["2031-03-07T17:00:00", "2031-03-14"],
        ),
        (
            "\n\n".join(f"## Problem {day}\n\nDue: March {day}, 2031" for day in range(1, 9)),
            [f"2031-03-0{day}" for day in range(1, 7)],
        ),
    ],
)
def test_a_date_has_several_readings_unless_the_sheet_settles_it(deadline_of, text, found):
    assert deadline_of(text) == found


@pytest.mark.parametrize(
    ("date", "time"), [("Monday, March 14, 2031", "2031-03-14"), ("03/04/2031", None)]
)
def test_a_script_gets_the_date_as_written_if_that_is_one_day(account, date, time):
    path = account.new_folder() / "sheet.md"
    path.write_text(f"Due: {date}\n\n{TASK}\n")
    spec = json.loads(account.command("spec", "--json", path).stdout)
    assert (spec.get("deadline"), len(spec["deadline_readings"])) == (time, 2)
