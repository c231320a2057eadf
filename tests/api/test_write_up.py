"""The model's write-up of a summary, which is held to the facts."""

import pytest

from support.client import refusal
from support.llama import MODEL_NAME, Failure, Hold
from support.practice import HIDDEN_VALUE, RIGHT, Practice, write_exercises
from support.story import answer, scores, set_times, summary, write_up
from support.waiting import wait_for

TRUE = "You checked your answer 4 times."


@pytest.fixture(scope="module")
def llama(shared_llama):
    return shared_llama


@pytest.fixture(scope="module")
def shared_hone(start_shared_hone, account, llama):
    return start_shared_hone(HONE_EXERCISES_DIR=write_exercises(account.new_folder()), **llama.env)


@pytest.fixture(scope="module")
def solved(shared_hone):
    """Stuck for 8 of its 9 minutes, and solved at the fourth check after a hint."""
    practice = Practice(shared_hone, "t-above", fresh=True)
    for body in ("-1", "-2", "-3"):
        practice.submit(answer(body))
    practice.do("hint")
    practice.submit(RIGHT)
    first = scores(practice)["points"][0]["seq"]
    set_times(practice, {1: 0, first: 1, first + 1: 9})
    return practice


@pytest.fixture
def failing(session):
    session.run("print(total)")
    return session


def start(session):
    return session.client.post(f"{session.path}/summary/write-up")["write_up"]


def test_it_is_written_in_the_background_kept_and_later_out_of_date(failing, llama):
    assert summary(failing)["write_up"] == {
        "status": "none",
        "text": None,
        "model": None,
        "time": None,
        "stale": False,
        "message": None,
    }
    before, asked, hold = summary(failing), len(llama.requests), Hold()
    llama.reply("<think>Hm.</think>## Summary\n\nYou ran **cell 1** once. ", hold, "It failed. And")
    assert start(failing)["status"] == start(failing)["status"] == "running"
    hold.release()
    wait_for(lambda: summary(failing)["write_up"]["status"] == "done", "the write-up")

    event = failing.events()[-1]
    assert (event["type"], len(llama.requests)) == ("summary_written", asked + 1)
    assert summary(failing) == before | {
        "write_up": {
            "status": "done",
            "text": "You ran cell 1 once. It failed.",
            "model": MODEL_NAME,
            "time": event["time"],
            "stale": False,
            "message": None,
        }
    }
    report = f"{failing.path}/export/report"
    assert "> You ran cell 1 once." in failing.client.http.get(report).text
    assert summary(failing.branch(event["seq"]))["write_up"]["status"] == "done"

    failing.run("1")
    assert summary(failing)["write_up"]["stale"]
    assert "You ran cell 1" not in failing.client.http.get(report).text


def test_the_model_is_told_the_facts_and_none_of_the_code(solved, llama):
    llama.reply(TRUE)
    write_up(solved)
    facts = llama.requests[-1]["messages"][-1]["content"]
    assert "stuck on the answer for 8 minutes" in facts
    assert "Line 2 was changed, after 1 hint" in facts
    assert "return" not in facts
    assert HIDDEN_VALUE not in facts


@pytest.mark.parametrize(
    "sentence",
    [
        "You worked for nine minutes, and were stuck for 8 minutes.",
        "After one hint you changed line 2, and then both cases passed.",
        "`above([70, 45, 90], 50)` gave `-3` instead of `2`.",
        "You never saw the solution, and no language model helped.",
        "You took a hint but no clue.",
    ],
)
def test_a_sentence_that_keeps_to_the_facts_is_kept(solved, llama, sentence):
    llama.reply(sentence)
    found = write_up(solved)
    assert (found["text"], found["message"]) == (sentence, None)


@pytest.mark.parametrize(
    "sentence",
    [
        "You took 4 hints.",
        "You worked for two hours.",
        "In the end 1 of 4 cases passed.",
        "You changed line 17.",
        "You solved it without any help.",
        "You did it all on your own.",
        "You didn't need a hint.",
        "You looked at the solution.",
        "A language model helped you.",
        "You were never stuck.",
        "The code still fails.",
        "You then had an IndexError.",
        "You wrote `sum(s > limit for s in scores)`.",
        "You wrote count += 1 on line 2.",
        "You learned that recursion needs a base condition.",
    ],
)
def test_a_sentence_that_does_not_is_left_out(solved, llama, sentence):
    llama.reply(f"{sentence} {TRUE}")
    found = write_up(solved)
    assert found["text"] == TRUE
    assert "1 sentence" in found["message"]


def test_a_failure_keeps_the_text_before_it(failing, llama):
    llama.reply("Your run failed.")
    write_up(failing)
    for reply, cause in (
        ("You ran it until it worked. All tests passed. You took a hint.", "kept to the facts"),
        (Failure("out of memory"), "out of memory"),
    ):
        llama.reply(reply)
        found = write_up(failing)
        assert (found["status"], found["text"]) == ("failed", "Your run failed.")
        assert cause in found["message"]


@pytest.mark.parametrize("path", ["/summary/write-up", ""])
def test_stopping_it_or_deleting_the_session_hangs_up_on_the_model(failing, llama, path):
    hold, last = Hold(), failing.last()
    llama.reply("Your run failed. ", hold)
    start(failing)
    hold.wait_until_reached()
    reply = failing.client.delete(failing.path + path)
    hold.wait_until_abandoned()
    if path:
        assert (reply["write_up"]["status"], failing.last()) == ("cancelled", last)


def test_it_needs_a_session_something_to_tell_and_a_model(session, llama):
    post = session.client.http.post
    refusal(post("/api/sessions/none/summary/write-up"), 404, "not_found")
    assert "Run" in refusal(post(f"{session.path}/summary/write-up"), 409, "conflict")
    session.run("1")
    llama.stop()
    refusal(post(f"{session.path}/summary/write-up"), 503, "unavailable")
    llama.start()
    assert summary(session)["write_up"]["status"] == "none"
