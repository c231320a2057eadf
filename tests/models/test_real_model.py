"""Hone against the real llama-server and Ollama, through their own adapters and through `openai`.
These hold for any chat model, however weak.

`scripts/test --models` provides the servers and the weights, and shows the conversation.
"""

import os
import re
import time

import httpx
import pytest

from support.real_servers import OLLAMA_MODEL, real_llama, real_ollama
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


@pytest.fixture(scope="module", params=[real_llama, real_ollama], ids=["llama-server", "Ollama"])
def server(request, tmp_path_factory):
    with request.param(tmp_path_factory.mktemp("server"), WINDOW_TOKENS) as server:
        yield server


@pytest.fixture(params=["auto", "openai"])
def api(request):
    return request.param


@pytest.fixture
def connect(start_hone, server, api):
    env = {"HONE_MODEL_API": api, "HONE_MODEL_URL": server.url, "HONE_MODEL_CONTEXT": WINDOW_TOKENS}
    return lambda **more: start_hone(**{"HONE_MODEL_PREFILL": 0} | env | more)


def converse(session, question, **fields):
    started = time.monotonic()
    stream = session.ask(question, mode="direct", **fields)
    last = stream.finish()
    print(
        f"\n> {question}\n{stream.text}\n[{time.monotonic() - started:.1f} s] {last.get('usage')}"
    )

    assert last.get("done"), last
    assert last["message"]["status"] == "done"
    assert last["message"]["content"].strip() == stream.text.strip() != ""
    assert not any(marker in stream.text for marker in ("<think>", "<|", "\ufffd"))
    assert 0 < last["usage"]["prompt_tokens"] <= WINDOW_TOKENS
    return stream


def cached_share(server, stream):
    """Of the latest prompt. Ollama tells only its log."""
    usage = stream.events[-1]["usage"]
    cached = usage["cached_tokens"]
    if server.kind == "ollama":
        assert cached is None
        log = server.log.read_text(errors="replace")
        cached = int(re.findall(r"loading cache slot.* used=(\d+)", log)[-1])
    print(f"[{cached} of {usage['prompt_tokens']} tokens from the cache]")
    return cached / usage["prompt_tokens"]


def test_health_names_the_server_and_the_model(connect, server, api):
    model = connect().get("/api/health")["model"]
    assert (model["reachable"], model["local"]) == (True, True)
    assert model["api"] == (server.kind if api == "auto" else api)
    assert model["name"] == OLLAMA_MODEL or model["name"] in os.environ["HONE_MODEL_FILE"]


def test_a_follow_up_reuses_the_prompt_and_the_loaded_model(connect, server):
    session = connect().new_session()
    session.run(BUGGY)
    first = converse(session, "In one sentence, why does my program crash?")
    assert first.events[0]["evidence"]["diagnostics"][0]["line"] == 4
    loads = server.count_in_log("runner started")
    assert cached_share(server, converse(session, "In one sentence, what is a range?")) > 0.5
    assert server.count_in_log("runner started") == loads
    assert [message["role"] for message in session.messages()] == ["learner", "tutor"] * 2


def test_a_prompt_sent_ahead_is_in_the_cache(connect, server, api):
    """Most of this prompt is the cell, which no earlier prompt had."""
    session = connect(HONE_MODEL_PREFILL=1).new_session()
    session.change(mode="direct")
    before = server.prompts_read()
    session.run("".join(f"{api}_{number} = {number}\n" for number in range(30)) + "1 / 0")
    wait_for(lambda: server.prompts_read() > before, "the prompt to be read")
    assert cached_share(server, converse(session, "In one sentence, why?")) > 0.75


def test_cancelling_keeps_what_had_come_and_frees_the_model(connect):
    session = connect().new_session()
    with session.ask("Explain recursion at length, with five examples.", mode="direct") as stream:
        stream.until(lambda event: "delta" in event)
        session.client.post(f"{session.path}/ask/cancel")
        stream.finish()
    reply = session.messages()[-1]
    assert reply["status"] == "cancelled"
    assert reply["content"].strip() == stream.text.strip() != ""
    converse(session, "In one sentence, what is a list?")


def test_a_cell_far_beyond_the_window_is_never_cut_in_silence(connect, server, api):
    """Digits cost about a token each, so any estimate from the length of the text is too low."""
    session = connect().new_session()
    rows = [f"x{number}={7**90 + number}" for number in range(400)]
    session.run("\n".join([*rows, "print(x400)"]))
    if (server.kind, api) == ("ollama", "openai"):
        ending = session.ask("In one sentence, what went wrong?", mode="direct").finish()
        assert "dropped part of the question" in ending["error"]["message"]
        return
    refusals, cuts = r"exceeds the available context|\| 400 \|", "truncating input"
    before = server.count_in_log(refusals), server.count_in_log(cuts)
    assert converse(session, "In one sentence, what went wrong?").values("notice")
    assert server.count_in_log(cuts) == before[1]
    assert server.count_in_log(refusals) > before[0]


def test_a_missing_model(connect, server, api):
    model = connect(HONE_MODEL="no-such-model").get("/api/health")["model"]
    if (server.kind, api) == ("llama", "auto"):
        assert model["name"] in os.environ["HONE_MODEL_FILE"]
    else:
        assert "no model called no-such-model" in model["problem"]


def test_a_model_that_ollama_would_pass_on_needs_consent(connect, server, llama):
    if server.kind != "ollama":
        pytest.skip("Only Ollama passes requests on.")
    relay = {"model": "relay", "from": "far", "remote_host": llama.url, "stream": False}
    httpx.post(f"{server.url}/api/create", json=relay, trust_env=False).raise_for_status()
    assert connect(HONE_MODEL="relay").get("/api/health")["model"]["needs_consent"]
    assert connect().get("/api/health")["model"]["name"] == OLLAMA_MODEL
    assert llama.visits == []
    httpx.request("DELETE", f"{server.url}/api/delete", json={"model": "relay"}, trust_env=False)
