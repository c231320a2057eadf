"""`hone model list`, `pull`, `use` and `remove`, alone and beside a running server."""

import json
import signal
import subprocess
from contextlib import closing

import pytest

from support.hub import (
    Reply,
    Stall,
    wait_until_done,
    wait_until_settled,
    weight_in,
    weight_of,
    weights,
)
from support.llama import ScriptedLlama
from support.model_servers import OllamaModel, ScriptedOllama
from support.picking import choose, pickable_hone
from support.waiting import PATIENCE_SECONDS


@pytest.fixture(scope="module")
def ollama():
    """The server that settings.ini names."""
    models = [OllamaModel("first:1b"), OllamaModel("maker/second:latest")]
    cloud = OllamaModel("far:9b", remote_host="https://models.invalid")
    with closing(ScriptedOllama(*models, cloud)) as server:
        yield server.start()


@pytest.fixture(scope="module")
def shared(account, ollama, shared_hub):
    with pickable_hone(account, ollama, **shared_hub.env) as hone:
        yield hone


@pytest.fixture
def hone(shared, hub):
    yield shared
    for name in hub.entries:
        shared.delete(f"/api/weights/{name}")
    choose(shared)


@pytest.fixture
def model(hone, hub):
    """Runs `hone model …` on the running server's data."""

    def run(*arguments, status=0, **options):
        result = hone.account.command("model", *arguments, "--data", hone.data, **hub.env | options)
        assert result.returncode == status, result.stdout + result.stderr
        return result.stdout + result.stderr

    return run


def test_the_built_in_catalogue_is_listed_with_its_sources(account):
    listing = json.loads(account.command("model", "--json", "--data", account.new_folder()).stdout)
    assert weight_in(listing, "gemma-4-e4b")["source"] == (
        "https://huggingface.co/ggml-org/gemma-4-E4B-it-GGUF/resolve/main/gemma-4-E4B-it-Q4_0.gguf"
    )
    assert {weight["state"] for weight in listing["weights"]} == {"absent"}


@pytest.mark.parametrize("answer", ["", "\n", "no\n"])
def test_nothing_is_asked_of_the_hub_without_a_yes(model, hub, answer):
    said = model("pull", "huge", stdin=answer, status=2)
    assert f"{hub.url}/maker/huge/resolve/main/huge.gguf" in said
    assert "200.0 kB" in said and "cannot spare" in said
    assert ("Add --yes" in said) == (answer == "")
    assert hub.visits == []


def test_a_missing_server_is_named_before_the_question(model):
    said = model("pull", status=2, HONE_LLAMA_SERVER="true", HONE_WHISPER_SERVER="/no/whisper")
    assert said.count("needs a program") == 1
    assert said.index("Voice") < said.index("/no/whisper") < said.index("Download?")


def test_a_bare_pull_sets_up_the_recommended_models_for_the_running_server(hone, model):
    said = model("pull", stdin=" Yes\r\n")
    assert "The tutor now uses Middle Tutor" in said and "Dictation now uses Voice" in said
    assert hone.get("/api/models")["choice"]["file"] == weight_of(hone, "middle")["path"]
    rows = {line.split()[0]: line for line in model("list").splitlines() if line}
    assert "in use, recommended" in rows["voice"] and "too large" in rows["huge"]

    assert "It was in use" in model("remove", "MIDDLE")
    assert weight_of(hone, "middle")["state"] == "absent"
    assert hone.get("/api/health")["model"]["name"] == "first:1b"


def test_a_named_pull_is_used_only_when_asked(hone, model):
    assert "hone model pull small" in model("use", "small", status=2)
    pulled = weight_in(json.loads(model("pull", "small", "--yes", "--json")), "small")
    assert (pulled["state"], pulled["in_use"]) == ("ready", False)
    model("use", "small")
    assert weight_of(hone, "small")["in_use"]
    assert "HONE_MODEL_FILE" in model("remove", "small", status=2, HONE_MODEL_FILE=pulled["path"])
    assert weight_of(hone, "small")["state"] == "ready"


@pytest.mark.parametrize("ending", ["Ctrl-C", "the page"])
def test_the_page_sees_a_pull_and_goes_on_with_it(hone, hub, ending):
    hub.next_fetch(Stall(50_000))
    arguments = ["model", "pull", "small", "-y", "--data", hone.data]
    pipes = {"stdout": subprocess.DEVNULL, "stderr": subprocess.PIPE, "text": True}
    with hone.account.spawn(arguments, hub.env, **pipes) as pull:
        try:
            assert wait_until_done(hone, "small", 50_000)["state"] == "downloading"
            if ending == "Ctrl-C":
                pull.send_signal(signal.SIGINT)
            else:
                hone.delete("/api/weights/small/download")
            assert "goes on from here" in pull.communicate(timeout=PATIENCE_SECONDS)[1]
        finally:
            pull.kill()
    assert pull.returncode == 3
    hone.post("/api/weights/small/download")
    assert wait_until_settled(hone, "small")["state"] == "ready"
    assert hub.ranges == [None, "bytes=50000-"]


def test_a_pull_follows_the_pages_download_and_makes_no_second(hone, hub):
    hub.next_fetch(stall := Stall(50_000))
    hone.post("/api/weights/small/download")
    wait_until_done(hone, "small", 50_000)
    arguments = ["model", "pull", "small", "-y", "--use", "--data", hone.data]
    with hone.account.spawn(arguments, hub.env, stdout=subprocess.PIPE, text=True) as pull:
        try:
            assert "Small Tutor" in pull.stdout.readline()
            stall.release()
            assert pull.wait(PATIENCE_SECONDS) == 0
        finally:
            pull.kill()
    assert weight_of(hone, "small")["in_use"] and hub.ranges == [None]


def test_a_failed_pull_names_the_cause(model, hub):
    hub.next_description(Reply(404))
    assert "does not have that file" in model("pull", "small", "--yes", status=3)
    with closing(ScriptedLlama()) as absent:
        said = model("pull", "small", "--yes", status=3, HONE_HUB_URL=absent.url)
    assert "The connection to 127.0.0.1 failed" in said


def test_a_file_of_the_users_own_is_used_where_it_is(hone, model, account):
    folder = account.new_folder()
    (folder / "my tutor.GGUF").write_bytes(weights("mine"))
    (folder / "ggml.bin").write_bytes(weights("mine", b"lmgg"))
    (folder / "notes.gguf").write_text("Not weights")
    model("use", "my tutor.GGUF", cwd=folder)
    assert "GGUF" in model("use", "notes.gguf", cwd=folder, status=2)
    assert "missing.gguf" in model("use", folder / "missing.gguf", status=2)
    assert hone.get("/api/models")["choice"]["file"] == str(folder / "my tutor.GGUF")
    assert json.loads(model("use", folder / "ggml.bin", "--json"))["kind"] == "speech"


def test_a_running_servers_model_is_used_only_if_it_has_it(hone, model, llama):
    def in_use():
        return hone.get("/api/health")["model"]

    assert "also has maker/second:latest" in model("list")
    model("use", "maker/second")
    assert "no model called third" in model("use", "third", status=2)
    assert "no model called third" in model("use", "third", "--url", llama.url, status=2)
    assert "models.invalid" in model("use", "far:9b", status=2)
    assert (in_use()["name"], in_use()["local"]) == ("maker/second:latest", True)

    assert "will go to models.invalid" in model("use", "far:9b", "--allow-remote")
    assert (in_use()["name"], in_use()["local"]) == ("far:9b", False)
    model("use", "scripted-tutor.gguf", "--url", llama.url)
    assert in_use()["url"] == llama.url


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("a: {repository: m/a, file: ../a.gguf, size: 1, licence: MIT}", "../a.gguf"),
        ("../a: {repository: m/a, file: a.gguf, size: 1, licence: MIT}", "../a"),
        ("a: {repository: m/a, file: a.gguf, size: 1, licence: MIT, sha256: abc}", "64"),
        ("a: {repository: m/a, file: a.gguf, licence: MIT}", "size"),
        ("- a", "key: value"),
    ],
)
def test_a_wrong_catalogue_is_named_with_its_line(account, text, cause):
    path = account.new_folder() / "mine.yaml"
    path.write_text(f"\ufeff# Ours\r\n{text}\r\n")
    result = account.command("model", "list", HONE_WEIGHTS_CATALOG=path)
    assert result.returncode == 2
    assert f"{path}:2" in result.stderr and cause in result.stderr


def test_wrong_use_names_the_mistake(model):
    assert "small, middle" in model("pull", "tiny", status=2)
    assert "hone model --help" in model("fetch", status=2)
    assert "HONE_HUB_URL" in model("list", status=2, HONE_HUB_URL="hub.invalid")
