"""Recurring mistakes as flashcards."""

import html
import re

import pytest

from support.client import refusal
from support.practice import HIDDEN_VALUE, KNOWN_MISTAKE, RIGHT, Practice, write_exercises
from support.transfer import export

PAST_THE_END = "scores = [4, 7]\nprint(scores[2])"


@pytest.fixture(scope="module")
def shared_hone(start_shared_hone, account):
    return start_shared_hone(HONE_EXERCISES_DIR=write_exercises(account.new_folder()))


def read_cards(file: bytes):
    """The guid, front and back of each, by tag."""
    rows = [line.split("\t") for line in file.decode().splitlines() if not line.startswith("#")]
    return {tag: (guid, front, back) for guid, _deck, front, back, tag in rows}


def shown(field):
    return html.unescape(re.sub(r"<.*?>", "", field.replace("<br>", "\n")))


def test_a_card_has_the_learners_code_the_explanation_and_their_own_cure(session):
    cell = session.add(PAST_THE_END)
    cell.run()
    cell.change(content=PAST_THE_END.replace("[2]", "[-1]"))
    cell.run()
    session.run("[][0]")
    session.run("1 / 0")

    [(tag, (_, front, back))] = read_cards(export(session, "flashcards")).items()
    assert tag == "hone::python.index-error"
    assert PAST_THE_END in shown(front) and "no index" not in front
    assert "scores has no index 2" in shown(back) and "2 times" in back
    assert shown(re.search("<b>(.*)</b>", back)[1]) == "print(scores[-1])"


def test_running_a_mistake_again_or_making_two_unlike_slips_is_no_habit(session):
    cell = session.add(PAST_THE_END)
    cell.run()
    cell.change(content=PAST_THE_END.replace("[2]", "[3]"))
    cell.run()
    session.run("if True\n    pass")
    session.run("print('open)")
    assert "twice" in refusal(
        session.client.http.get(f"{session.path}/export/flashcards"), 404, "not_found"
    )


def test_habits_are_counted_across_sessions_but_not_again_in_a_branch(shared_hone, session):
    def card():
        reply = shared_hone.http.get("/api/export/flashcards")
        return reply.is_success and read_cards(reply.content).get("hone::python.key-error")

    session.run("{}['a']")
    session.branch(session.last())
    assert not card()
    shared_hone.new_session().run("{}['b']")
    guid, _, back = card()
    assert "2 times" in back
    shared_hone.new_session().run("{}['c']")
    assert card()[0] == guid, "so that Anki updates the card"


def test_a_known_mistakes_hint_is_on_the_card_only_once_it_has_been_shown(shared_hone):
    practice = Practice(shared_hone, "t-above")
    for answer in (KNOWN_MISTAKE, RIGHT):
        practice.submit(answer)
    practice = Practice(shared_hone, "t-above", fresh=True)
    practice.submit(KNOWN_MISTAKE)

    def card():
        cards = read_cards(shared_hone.http.get("/api/export/flashcards").content)
        return shown("".join(cards["hone::off-by-one"]))

    assert "s >= limit" in card() and "s > limit" in card() and "at the limit?" not in card()
    practice.do("mistake-hint")
    practice.submit(RIGHT)
    assert "What about a score at the limit?" in card() and HIDDEN_VALUE not in card()


def test_the_learners_text_stays_text(session):
    source = '"<script>x</script>\t[sound:a.mp3] {{c1::b}} [$]c[/$] &lt;"[99]  # \\(d\\)'
    session.change(title="<img src=x onerror=y>")
    session.run(source)
    session.run(source)
    [(_, front, back)] = read_cards(export(session, "flashcards")).values()
    assert source in shown(front) and "<img src=x onerror=y>" in shown(front)
    assert set(re.findall(r"<(\w+)", front + back)) <= {"p", "pre", "br", "code", "small", "h3"}
    assert not set('"[{\\') & set(front + back)
