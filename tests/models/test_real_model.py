"""Hone against a real llama-server. These hold for any chat model, however weak.

`scripts/test --models` provides the server and the weights, and shows the conversation.
"""

import contextlib
import os
import socket
import subprocess
import time

import httpx
import pytest

from support.waiting import wait_for

pytestmark = pytest.mark.timeout(900)

WINDOW_TOKENS = 1024
BUGGY = """def mean(scores):
    total = 0
    for i in range(len(scores) + 1):
        total += scores[i]
    return total / len(scores)

print(mean([3, 4, 5]))
"""


@pytest.fixture(scope="module")
def llama_url(tmp_path_factory):
    assert "HONE_TEST_LLAMA_SERVER" in os.environ, "Run these with scripts/test --models."
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    url = f"http://127.0.0.1:{port}"
    log = tmp_path_factory.mktemp("llama") / "log"
    command = [
        os.environ["HONE_TEST_LLAMA_SERVER"],
        *("--model", os.environ["HONE_MODEL_FILE"], "--host", "127.0.0.1", "--port", str(port)),
        *("--ctx-size", str(WINDOW_TOKENS), "--parallel", "1", "--seed", "1"),
    ]

    def loaded():
        assert server.poll() is None, log.read_text(errors="replace")
        with contextlib.suppress(httpx.TransportError):
            return httpx.get(f"{url}/health", trust_env=False).status_code == 200

    with log.open("wb") as file, subprocess.Popen(command, stdout=file, stderr=file) as server:
        try:
            wait_for(loaded, "the model to load")
            yield url
        finally:
            server.kill()


@pytest.fixture(scope="module")
def hone(start_shared_hone, llama_url):
    return start_shared_hone(HONE_MODEL_API="llama", HONE_MODEL_URL=llama_url)


def converse(session, question, **fields):
    started = time.monotonic()
    stream = session.ask(question, **fields)
    stream.until(lambda event: "delta" in event)
    first = time.monotonic()
    last = stream.finish()
    pace = len(stream.values("delta")) / (time.monotonic() - first)
    print(f"\n> {question}\n{stream.text}\n[{first - started:.1f} s to start, {pace:.1f} pieces/s]")

    assert last.get("done"), last
    assert last["message"]["status"] == "done"
    assert last["message"]["content"].strip() == stream.text.strip() != ""
    assert not any(marker in stream.text for marker in ("<think>", "<|", "\ufffd"))
    return stream


def test_health_names_the_model(hone):
    wait_for(lambda: hone.get("/api/health")["status"] == "ok", "Hone to find the model")
    model = hone.get("/api/health")["model"]
    assert model["local"] is True
    assert model["name"] in os.environ["HONE_MODEL_FILE"]


def test_a_question_and_a_follow_up_are_answered_piece_by_piece(hone):
    session = hone.new_session()
    session.run(BUGGY)
    first = converse(session, "Why does my program crash?")
    assert first.events[0]["evidence"]["diagnostics"][0]["line"] == 4
    assert len(first.values("delta")) > 1
    converse(session, "What should the range be?", mode="direct")
    assert [message["role"] for message in session.messages()] == ["learner", "tutor"] * 2


def test_cancelling_keeps_what_had_come_and_frees_the_model(hone):
    session = hone.new_session()
    with session.ask("Explain recursion at length, with five examples.", mode="direct") as stream:
        stream.until(lambda event: "delta" in event)
        hone.post(f"{session.path}/ask/cancel")
        stream.finish()
    reply = session.messages()[-1]
    assert reply["status"] == "cancelled"
    assert reply["content"].strip() == stream.text.strip() != ""
    converse(session, "In one sentence, what is a list?")


def test_a_cell_far_beyond_the_window_is_still_answered(hone):
    """Digits cost about a token each, so any estimate from the length of the text is too low."""
    session = hone.new_session()
    rows = [f"x{number}={7**30 + number}" for number in range(400)]
    session.run("\n".join([*rows, "print(x400)"]))
    assert converse(session, "What went wrong?").values("notice")
