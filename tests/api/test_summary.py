"""The summary, the AI-use statement and the report, which no model has a part in."""

import json
import re

import pytest
from markdown_it import MarkdownIt

from support.client import Session, refusal
from support.homework import RIGHT, WRONG, Homework
from support.llama import MODEL_NAME, Close
from support.practice import HIDDEN_VALUE, KNOWN_MISTAKE, SOLUTION_MARK, Practice, write_exercises
from support.practice import RIGHT as RIGHT_ANSWER
from support.story import answer, scores, set_times, summary, try_out

MEAN = "def mean(xs):\n    total = sum(xs)\n    return total / len(xs)\n"
HOSTILE = [
    "<script>alert(1)</script> <img src=x onerror=alert(1)>",
    "a ` b <i>c</i> `` <b>d</b> ` [e](javascript:f) ![g](http://h/i.png) \\` <u>",
    "```\n<b>x</b>\n````\r# y\r\n~~~\n[z]: http://z\n",
    "1. *one* _two_ &amp; | # <http://three>",
]


@pytest.fixture(scope="module")
def llama(shared_llama):
    return shared_llama


@pytest.fixture(scope="module")
def shared_hone(start_shared_hone, account, llama):
    folder = write_exercises(account.new_folder())
    return start_shared_hone(HONE_EXERCISES_DIR=folder, TZ="CET-1", **llama.env)


@pytest.fixture
def practice(shared_hone):
    practice = Practice(shared_hone, "t-above", fresh=True)
    yield practice
    shared_hone.http.delete(practice.path)


def statement(session):
    return summary(session)["statement"]


def export(session, name):
    response = session.client.http.get(f"{session.path}/export/{name}")
    assert response.status_code == 200, response.text
    return response.text


def hear(llama, session, *reply, question="How?", mode="direct", **fields):
    llama.reply(*reply)
    session.ask(question, mode=mode, **fields).finish()


def fenced(code):
    return f"Try this.\n\n```python\n{code}```\n"


def test_an_exercise_is_summed_up_from_its_log(practice):
    for body in ("-1", "-2", "-2  # again"):
        practice.submit(answer(body))
    practice.do("hint")
    hinted = practice.last()
    practice.submit(RIGHT_ANSWER)
    practice.do("reflection", reflection="I never looked at the scores.")
    start = scores(practice)["points"][0]["seq"]
    set_times(practice, {1: 0, start: 3, hinted: 11, hinted + 1: 15, practice.last(): 120})

    found = summary(practice)
    assert found["markdown"] == (
        "## In short\n\n"
        "15 minutes of work on 4 March 2031, with 4 checks. "
        "At the last check, both cases passed.\n\n"
        "## What was tried\n\n"
        "- The answer was checked 4 times. Cases passed: 0 → 2, out of 2.\n"
        "  - On `above([70, 45, 90], 50)`, the code gave `-2` instead of `2` (twice).\n"
        "  - On `above([70, 45, 90], 50)`, the code gave `-1` instead of `2`.\n\n"
        "## Where it was stuck\n\n"
        "### The answer, for 12 minutes from 10:03\n\n"
        "3 checks failed. The usual problem: "
        "On `above([70, 45, 90], 50)`, the code gave `-2` instead of `2`.\n\n"
        "The way out: Line 2 was changed, after 1 hint. Then both cases passed.\n\n"
        "```diff\n-     return -2  # again\n"
        "+     return len([s for s in scores if s > limit])\n```\n\n"
        "## Help taken\n\n"
        "The help came to 1 hint. No solution was shown. "
        "No language model helped in this session.\n\n"
        "## Looking back\n\n“I never looked at the scores.”\n"
    )
    assert found["active_ms"] == 15 * 60_000
    assert found["stuck"] == scores(practice)["stuck"]
    assert {name: count for name, count in found["counts"].items() if count} == {
        "edits": sum(event["lane"] == "edit" for event in practice.events()),
        "checks": 4,
        "hints": 1,
    }
    assert (
        "Times are in CET. Long texts are cut short.\n\n"
        "- 10:11. The exercise's written hint 1.\n  - It says: “Keep a count.”\n"
    ) in found["statement"]
    assert export(practice, "statement") == found["statement"]


def test_plain_cells_are_told_by_their_errors_and_as_they_now_stand(session):
    session.run("1")
    gone, cell = session.add(""), session.add("")
    try_out(gone, "1 / 0", "2")
    try_out(cell, *(f"print(totl, {n})" for n in range(4)))
    gone.delete()
    cell.change(content="total = 0\nprint(total)")
    found = summary(session)
    for words in (
        "- Cell 2 (`total = 0…`) was run 4 times and failed each time. It has been edited since.",
        "- A cell since deleted was run twice and failed once. The last run ended well.",
        "- 1 cell ran without an error every time.",
        "It is still not resolved.",
    ):
        assert words in found["markdown"]
    assert (found["counts"]["runs"], found["counts"]["failed_runs"]) == (7, 5)


def test_an_empty_session_says_so_and_a_missing_one_is_refused(session):
    found = summary(session)
    assert "with nothing run yet" in found["markdown"]
    assert "- No hint was taken. No solution was shown.\n" in found["statement"]
    for route in ("summary", "export/report", "export/statement"):
        refusal(session.client.http.get(f"/api/sessions/none/{route}"), 404, "not_found")


def test_the_statement_lists_each_kind_of_help_in_order(practice, llama):
    practice.submit(KNOWN_MISTAKE)
    practice.do("mistake-hint")
    practice.diagnose("lines")
    hear(llama, practice, "What is at the limit?", question="Why?", mode="socratic")
    hear(llama, practice, "Compare. ", Close(), question=None, mode="socratic", action="review")
    practice.ask(None, action="solution", confirm=True).finish()

    text = statement(practice)
    expected = [
        "The help came to 2 hints, 1 clue and 1 answer from the tutor.",
        "A full solution was shown once.",
        f"wrote 2 replies. It gave no new line of code. The model was `{MODEL_NAME}`.",
        "written hint for a known mistake",
        "found the fault at line 2",
        "chosen by Hone and reworded by the model",
        "Asked: “Why?”",
        "The model: “What is at the limit?”",
        "A review about the answer, by the model",
        "The reply was not finished.",
        "The exercise's own solution was shown, on request.",
    ]
    places = [text.index(words) for words in expected]
    assert places == sorted(places)
    assert SOLUTION_MARK not in text
    assert HIDDEN_VALUE not in export(practice, "report")


def test_a_solution_that_was_copied_out_is_seen_in_the_answer(practice):
    practice.ask(None, action="solution", confirm=True).finish()
    practice.answer.change(content=answer("0"))
    assert "None of its 3 new lines is in the final work." in statement(practice)
    practice.answer.change(content=practice.messages()[-1]["snippets"][0]["code"])
    assert "All 3 of its new lines are in the final work, in the answer." in statement(practice)


def test_a_models_code_is_found_however_it_came_into_the_work(session, llama):
    cell = session.add("def mean(xs):\n    pass\n")
    hear(llama, session, fenced(MEAN), "\nIt prints\n\n```\n2.0\n```\n")
    assert summary(session)["counts"]["model_code"] == 1, "its output is no code"
    assert "No line that it wrote was found in the final work." in statement(session)
    assert f"```python\n{MEAN}```" in statement(session)

    cell.change(content="def mean(xs):\r\n\ttotal=sum( xs )\r\n")
    assert "1 of its 2 new lines is in the final work, in cell 1." in statement(session)
    session.write("stats.py", MEAN)
    assert "are in the final work, in cell 1 and `stats.py`." in statement(session)

    inserted = session.add(MEAN.rstrip(), origin="model")
    assert "It was inserted as cell 2." in statement(session)
    inserted.delete()
    assert "It was inserted as a cell since deleted." in statement(session)
    assert summary(session)["counts"]["model_code"] == 1
    assert [mark["kind"] for mark in scores(session)["help"]][-1] == "code"


def test_a_statement_within_a_sentence_is_code_too(session, llama):
    line = "seen[word] = seen.get(word, 0) + 1"
    hear(llama, session, f"A `dict` has `get`, so write `{line}` in the loop.")
    session.add(f"for word in words:\n    {line}\n")
    assert summary(session)["counts"]["model_code"] == 1
    assert "Its one new line is in the final work, in cell 1." in statement(session)


def test_the_learner_is_not_charged_with_their_own_code_or_with_anybodys(session, llama):
    cell = session.add(MEAN)
    hear(llama, session, fenced(MEAN))
    hear(llama, session, fenced("y = area(3) + z\n"), question="Is this right?\ny = area(3) + z")
    assert summary(session)["counts"]["model_code"] == 0

    hear(llama, session, fenced("if ok:\n    n = 0\nelse:\n    n = weigh(parcel)\n"))
    cell.change(content="n = 0\nif late:\n    pay()\nelse:\n    wait()\n")
    assert "None of its 4 new lines is in the final work." in statement(session)


def test_code_that_the_gate_withheld_is_not_in_the_statement(practice, llama):
    practice.submit(answer("-1"))
    hear(llama, practice, fenced(RIGHT_ANSWER), mode="socratic")
    found = summary(practice)
    assert "s > limit" not in found["statement"]
    assert "The model: “Try this.”\n  - Hone withheld part of the reply.\n" in found["statement"]
    assert (found["counts"]["model_code"], found["counts"]["reveals"]) == (0, 0)


def test_a_cell_from_the_tutor_on_another_page_is_a_models_code(session):
    session.add(MEAN, origin="model")
    text = statement(session)
    assert (
        "A language model gave 1 piece of code. The final work holds lines that it wrote." in text
    )
    assert "It came from outside this session" in text


def test_homework_tells_of_a_refined_checklist_and_a_solution_in_direct_mode(shared_hone, llama):
    homework = Homework.start(shared_hone)
    llama.reply(json.dumps({"items": []}))
    homework.refine()
    homework.confirm_all()
    cell = homework.add(WRONG)
    homework.run_checks()
    hear(llama, homework, fenced(RIGHT), cell_id=cell.id)
    cell.change(content=RIGHT)
    homework.run_checks()
    homework.change_item("Print one line", status="done")
    homework.add("# Plan\n\nTake **max** and min.\n```", kind="note")
    homework.run("print('\\x1b[31mred\\0' + 'x' * 99999)\n6 * 7")
    shared_hone.post(f"{homework.path}/annotations", text="I was adding.", dictated=True)

    report = export(homework, "report")
    assert report.startswith(f"# Lab 4: Tide tables\n\n{summary(homework)['markdown']}")
    for words in (
        "3 of 5 items done: 2 proved by checks and 1 ticked by hand",
        "- [x] Do not use `sorted`. (proved by a check)\n",
        "- [ ] Round every height",
        f"```python\n{RIGHT}```",
        "> # Plan\n>\n> Take **max** and min.\n> ```\n",
        "Output:\n\n```text\nredxxx",
        "Value:\n\n```text\n42\n```",
        ", dictated: I was adding.",
        "## AI-use statement\n\nThis work, on the handout `lab4.md`,",
        "A model read the handout. It added 0 items",
        "The model's answer to a question was a full solution.",
        "It passed every case. Its one new line is in the final work",
    ):
        assert words in report
    assert len(report) < 20_000


def test_a_branch_hides_no_help_in_either_direction(practice):
    practice.submit(answer("-1"))
    practice.do("hint")
    point = practice.last()
    practice.ask(None, action="solution", confirm=True).finish()
    branch = practice.branch(point, title="Clean")
    assert summary(branch)["counts"]["hints"] == 1
    assert "full solution" not in statement(branch), "nothing has been written since"
    branch.add("# since")
    assert "another branch of this work, the help came to a full solution." in statement(branch)
    assert "Other sessions" not in statement(practice), "what they share is not told twice"

    practice.client.post(f"{branch.path}/practice/hint")
    practice.answer.change(content=answer("0"))
    assert "In “Clean”, another branch of this work, the help came to 1 hint." in statement(
        practice
    )

    practice.client.delete(practice.path)
    assert "help 1 time more, and was shown a full solution." in statement(branch)
    assert "Help was taken in other sessions" in statement(branch)
    practice.client.delete(branch.path)


def test_starting_an_exercise_afresh_hides_no_solution(practice):
    practice.ask(None, action="solution", confirm=True).finish()
    again = Practice(practice.client, "t-above", fresh=True)
    assert "another go at this exercise, the help came to a full solution." in statement(again)
    practice.client.delete(again.path)


def test_a_reply_is_no_solution_for_being_asked_for_or_for_its_length(session, llama):
    cell = session.add(MEAN + "print(mean([]))\n")
    cell.run()
    mended = MEAN.replace("len(xs)", "max(len(xs), 1)") + "print(mean([]))\n"
    hear(llama, session, fenced(mended), cell_id=cell.id)
    hear(llama, session, "What is the task?", question=None, action="solution", confirm=True)
    assert [message["label"] for message in session.messages()[1::2]] == ["solution"] * 2

    found = summary(session)
    assert (found["counts"]["answers"], found["counts"]["reveals"]) == (2, 0)
    text = found["statement"]
    assert "No reply is known to be a full solution. A solution was asked for once." in text
    assert "A reply to a request for the solution" in text
    assert text.count("full solution") == 1
    assert "every case" not in text
    assert mended in text


def test_help_after_the_work_was_finished_is_not_held_against_it(practice):
    practice.submit(RIGHT_ANSWER)
    again = Practice(practice.client, "t-above", fresh=True)
    again.ask(None, action="solution", confirm=True).finish()
    assert "ther sessions" not in statement(practice)

    practice.ask(None, action="solution", confirm=True).finish()
    text = statement(practice)
    assert "shown once. All of this came after the exercise was passed." in text
    assert text.index("last edit") < text.index("The exercise was passed.") < text.index("own sol")

    practice.answer.change(content=RIGHT_ANSWER + "# tidied\n")
    text = statement(practice)
    practice.client.delete(again.path)
    assert re.search(r"That was on \d+ \w+ \d+, [\d:]+, after the exercise was passed here", text)
    assert "last edit" not in text


@pytest.mark.parametrize("home", ["cell", "deleted cell", "file", "question"])
def test_a_line_that_the_learner_once_wrote_stays_theirs(session, llama, home):
    line = "best = max(xs, key=len)\n"
    cell = session.add("xs = []\nbest = max(xs)\nprint(best)\n")
    if home == "file":
        session.write("old.py", line)
        session.write("old.py", "")
    elif home == "question":
        hear(llama, session, "Try it.", question=line)
    elif home == "deleted cell":
        session.add(line).delete()
    else:
        cell.change(content=f"xs = []\n{line}print(best)\n")
    cell.change(content="best = xs[0]\n")
    hear(llama, session, fenced(line + "show(best, 2)\n"))
    cell.change(content=line)
    assert "Its one new line is not in the final work." in statement(session)


def test_the_report_prints_a_value_once(session):
    session.run("print('sum')\n6 * 7")
    assert "```text\nsum\n```\n\nValue:\n\n```text\n42\n```" in export(session, "report")


def test_an_archive_keeps_the_statement_and_a_notebook_is_said_to_have_no_past(session, llama):
    hear(llama, session, fenced(MEAN))
    session.add(MEAN, origin="model")

    def bring(form, name):
        found = session.client.call("POST", f"/api/imports/{name}", content=export(session, form))
        return Session(session.client, found["sessions"][0]["id"])

    assert summary(bring("archive", "work.json")) == summary(session)
    text = statement(bring("notebook", "work.ipynb"))
    assert "began as the notebook `work.ipynb`. Hone has no record of how that was written." in text
    assert "The final work holds lines that it wrote." in text


@pytest.mark.parametrize("text", HOSTILE)
def test_whatever_the_learner_types_stays_text(session, llama, text):
    session.change(title=text)
    session.add(text, kind="note")
    cell = session.add("")
    try_out(
        cell, *(f"#{text!r}\nprint({text!r})\nraise Exception({text!r}) #{n}" for n in range(4))
    )
    try_out(cell, text)
    hear(llama, session, text, question=text)
    session.add(text, origin="model")
    session.write("a`<b>[c](d).py", text)
    session.client.post(f"{session.path}/checklist", text=text)
    session.client.post(f"{session.path}/annotations", text=text)

    blocks = MarkdownIt("gfm-like", {"linkify": False}).parse(export(session, "report"))
    inline = [token for block in blocks for token in block.children or []]
    assert {token.type for token in inline} <= {"text", "code_inline"}
    assert not {"html_block", "ordered_list_open", "table_open"} & {token.type for token in blocks}
    assert [
        blocks[i + 1].content for i, b in enumerate(blocks) if b.markup == "##" and b.nesting > 0
    ] == [
        "In short",
        "What was tried",
        "Where it was stuck",
        "Help taken",
        "Checklist",
        "Notebook",
        "Files",
        "Annotations",
        "AI-use statement",
    ]
    title = "".join(token.content for token in blocks[1].children)
    assert title.replace("`", "").split() == text.replace("`", "").split()
