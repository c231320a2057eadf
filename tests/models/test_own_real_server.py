"""The real llama-server as Hone's own."""

import os

import httpx
import psutil
import pytest

from support.client import refusal
from support.real_servers import THREADS
from support.server import is_alive
from support.waiting import wait_for

QUESTION = {"messages": [{"role": "user", "content": "Explain Python's for loop at length."}]}


@pytest.fixture
def start_own(start_hone):
    return lambda file: start_hone(
        HONE_MODEL_API="llama",
        HONE_MODEL_FILE=file,
        HONE_LLAMA_SERVER=os.environ["HONE_TEST_LLAMA_SERVER"],
        HONE_LLAMA_OPTIONS=THREADS and f"--threads {THREADS}",
        HONE_MODEL_CONTEXT=2048,
    )


def server_of(hone) -> psutil.Process:
    [server] = [p for p in psutil.Process(hone.process.pid).children() if "llama" in p.name()]
    return server


def test_it_is_started_private_restarted_and_never_left_behind(start_own):
    hone = start_own(os.environ["HONE_MODEL_FILE"])
    with hone.stream("/api/chat", **QUESTION, mode="direct", stream=True) as stream:
        stream.until(lambda event: event.get("loading"))
        stream.until(lambda event: event.get("delta"))
        server = server_of(hone)
        key = {"Authorization": f"Bearer {server.environ()['LLAMA_API_KEY']}"}
        url = f"http://127.0.0.1:{server.cmdline()[-1]}"
        with httpx.Client(base_url=url, trust_env=False) as client:
            assert client.get("/props").status_code == 401
            assert client.get("/", headers=key).status_code == 404
            assert client.get("/slots", headers=key).status_code == 501
            props = client.get("/props", headers=key).json()
        assert (props["total_slots"], props["default_generation_settings"]["n_ctx"]) == (1, 2048)
        server.kill()
        assert "llama-server was killed" in stream.finish()["error"]["message"]

    wait_for(lambda: hone.get("/api/health")["model"]["own"]["state"] == "ready", "the restart")
    server = server_of(hone)
    hone.kill()
    wait_for(lambda: not is_alive(server), "llama-server to end")


def test_a_file_that_was_cut_short_is_explained_in_the_servers_words(start_own, tmp_path):
    with open(os.environ["HONE_MODEL_FILE"], "rb") as whole:
        (tmp_path / "cut.gguf").write_bytes(whole.read(32 << 20))
    response = start_own(tmp_path / "cut.gguf").http.post("/api/chat", json=QUESTION)
    assert "corrupted or incomplete" in refusal(response, 503, "unavailable")
