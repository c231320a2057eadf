"""Hone's own llama-server, which is a stand-in here: starting, crashing, idling and changing."""

import json
import os

import httpx
import psutil
import pytest
from jsonschema import Draft202012Validator

from support.client import refusal
from support.llama import DEFAULT_REPLY, Hold
from support.picking import choose, pickable_hone
from support.server import is_alive
from support.stand_in import StandIn
from support.waiting import wait_for

QUESTION = {"messages": [{"role": "user", "content": "Why?"}]}
ANSWER = "".join(DEFAULT_REPLY)


@pytest.fixture
def stand_in(account, llama):
    return StandIn(account.new_folder(), llama)


@pytest.fixture
def pickable(account, shared_llama, stand_in):
    with pickable_hone(account, shared_llama, HONE_LLAMA_SERVER=stand_in.program) as hone:
        yield hone


def own(hone):
    return hone.get("/api/health")["model"]["own"]


def until(hone, **wanted):
    def reached():
        now = own(hone)
        return wanted.items() <= now.items() and now

    return wait_for(reached, f"the server to be {wanted}")


def ask(hone):
    return hone.post("/api/chat", **QUESTION)["message"]["content"]


def start_asking(hone):
    return hone.stream("/api/chat", **QUESTION, stream=True)


def refused(hone):
    return refusal(hone.http.post("/api/chat", json=QUESTION), 503, "unavailable")


def test_only_a_question_starts_it_and_waits_while_it_loads(start_hone, stand_in, llama):
    hone = start_hone(**stand_in.env)
    session = hone.new_session()
    session.run("1 / 0")
    health = hone.get("/api/health")
    assert (health["status"], health["model"]["name"]) == ("ok", "tutor.gguf")
    assert health["model"]["own"] == {"state": "unloaded", "file": str(stand_in.file)}
    assert hone.get("/api/models")["models"][0]["size"] == stand_in.file.stat().st_size
    assert stand_in.launches == []

    llama.loading = True
    with session.ask("Why?") as first, start_asking(hone) as second:
        first.until(lambda event: event.get("loading"))
        second.until(lambda event: event.get("loading"))
        wait_for(lambda: llama.visits, "the server to be asked whether it is ready")
        assert own(hone)["state"] == "loading"
        llama.loading = False
        assert first.finish()["done"] and second.finish()["done"]
    assert first.text == second.text == ANSWER
    assert own(hone)["state"] == "ready"

    with start_asking(hone) as third:
        third.finish()
    assert (third.text, third.values("loading")) == (ANSWER, [])
    session.run("[][0]")
    wait_for(lambda: llama.prefills, "the prompt to be sent ahead")
    [launch] = stand_in.launches
    hone.stop()
    assert not launch.is_running


def test_it_is_private_and_takes_only_hones_options(start_hone, stand_in, llama):
    hone = start_hone(
        **stand_in.env,
        HONE_MODEL_CONTEXT=6000,
        HONE_LLAMA_OPTIONS="--threads 3 --alias 'a b'",
        HONE_MODEL_KEY="another-servers",
        LLAMA_ARG_HF_REPO="some/model",
        CUDA_VISIBLE_DEVICES=1,
    )
    llama.window = 2048
    assert ask(hone) == ask(hone) == ANSWER
    assert llama.requests[1]["max_tokens"] < llama.requests[0]["max_tokens"]

    [launch] = stand_in.launches
    key = launch.environment["LLAMA_API_KEY"]
    assert len(key) == 32
    assert llama.headers[0]["Authorization"] == f"Bearer {key}"
    assert launch.arguments[:4] == ["--threads", "3", "--alias", "a b"]
    assert launch.option("--host") == "127.0.0.1"
    assert launch.environment["LLAMA_ARG_CTX_SIZE"] == "6000"
    assert launch.environment["CUDA_VISIBLE_DEVICES"] == "1"
    assert not {"LLAMA_ARG_HF_REPO", "HONE_MODEL_KEY"} & set(launch.environment)
    shown = [hone.get(path) for path in ("/api/health", "/api/models", "/api/config")]
    assert key not in json.dumps([shown, hone.log, [p.cmdline() for p in hone.descendants()]])
    url = f"http://127.0.0.1:{launch.option('--port')}/props"
    assert httpx.get(url, trust_env=False, verify=False).status_code == 401


def test_killed_mid_reply_it_keeps_the_reply_and_comes_back(start_hone, stand_in, llama):
    hone = start_hone(**stand_in.env)
    session = hone.new_session()
    llama.reply("Look at line 2.\n\n", Hold())
    with session.ask("Why?") as stream:
        stream.until_text("line 2.")
        stand_in.kill()
        message = stream.finish()["error"]["message"]
    assert "llama-server was killed, as happens when memory runs out" in message
    assert "line 2." in session.messages()[-1]["content"]

    until(hone, state="ready")
    assert ask(hone) == ANSWER
    first, second = stand_in.launches
    assert first.environment["LLAMA_API_KEY"] != second.environment["LLAMA_API_KEY"]


def test_one_that_cannot_load_is_tried_ever_more_slowly_and_then_left(start_hone, stand_in):
    stand_in.fail_with(
        "build: 1\n0.00.5 E llama_model_load: error loading model: unknown architecture 'x'\n"
        "main: exiting due to model loading error"
    )
    hone = start_hone(**stand_in.env)
    assert refused(hone).startswith(
        "llama-server ended with status 1: llama_model_load: error loading model: unknown "
        "architecture 'x'."
    )
    report = until(hone, state="crashed", crashes=4)
    assert 4 < report["retry_seconds"] <= 8
    assert not report["restarts"]
    assert "failed 4 times in a row" in refused(hone)
    health = hone.get("/api/health")
    assert (health["status"], health["model"]["reachable"]) == ("degraded", False)
    assert len(stand_in.launches) == 4
    description = hone.get("/api/openapi.json")
    Draft202012Validator(description | {"$ref": "#/components/schemas/Health"}).validate(health)

    stand_in.fail_with(None)
    assert hone.post("/api/models/server")["current"]["own"]["state"] in ("loading", "ready")
    assert ask(hone) == ANSWER


def test_it_is_unloaded_when_idle_but_not_during_a_reply(start_hone, stand_in, llama):
    hone = start_hone(**stand_in.env, HONE_MODEL_IDLE_SECONDS=0.01)
    assert ask(hone) == ANSWER
    until(hone, state="unloaded")  # Asking how it is does not keep it.
    stand_in.launches[0].wait_until_ended()

    llama.reply("One, ", hold := Hold(), "two.")
    with start_asking(hone) as stream:
        hold.wait_until_reached()
        assert ask(hone) == ANSWER
        assert hone.delete("/api/models/server")["current"]["own"]["state"] == "ready"
        hold.release()
        assert stream.finish()["done"]
    assert stream.text == "One, two."
    assert len(stand_in.launches) == 2
    assert own(hone)["state"] == "unloaded"


def test_nothing_is_left_when_hone_is_killed(start_hone, stand_in, llama):
    wrapper = stand_in.folder / "wrapper"
    wrapper.write_text(f'#!/bin/sh\ntrap "" TERM HUP INT\n"{stand_in.program}" "$@"\nexit\n')
    wrapper.chmod(0o755)
    hone = start_hone(**stand_in.env | {"HONE_LLAMA_SERVER": wrapper})
    llama.reply(hold := Hold())
    with start_asking(hone):
        hold.wait_until_reached()
        leader = psutil.Process(stand_in.launches[0].pid).parent()
        group = [leader, *leader.children(recursive=True)]
        assert leader.ppid() == hone.process.pid
        hone.kill()
    wait_for(lambda: not any(map(is_alive, group)), "the server to end")


def test_hone_stops_while_a_question_waits_for_the_loading(start_hone, stand_in, llama):
    llama.loading = True
    hone = start_hone(**stand_in.env)
    with start_asking(hone):
        wait_for(lambda: llama.visits, "the server to start")
        hone.stop()
    assert not stand_in.launches[0].is_running


def test_a_new_file_waits_for_the_reply_in_progress(pickable, stand_in, llama, shared_llama):
    choose(pickable, file=str(stand_in.file))
    llama.reply("One, ", hold := Hold(), "two.")
    other = stand_in.weights("é 'other' $HOME.gguf")
    with start_asking(pickable) as old:
        hold.wait_until_reached()
        choose(pickable, file=str(other))
        with start_asking(pickable) as new:
            until(pickable, state="loading")
            assert len(stand_in.launches) == 1
            hold.release()
            assert old.finish()["done"]
            assert new.finish()["model"] == other.name
    assert old.text == "One, two."
    first, second = stand_in.launches
    assert (first.is_running, second.option("--model")) == (False, str(other))

    assert choose(pickable)["current"]["url"] == shared_llama.url
    second.wait_until_ended()


def test_a_question_goes_ahead_of_background_work(pickable, stand_in, llama):
    choose(pickable, file=str(stand_in.file))
    session = pickable.new_session()
    session.run("1 / 0")
    llama.reply(hold := Hold())
    pickable.post(f"{session.path}/summary/write-up")
    hold.wait_until_reached()
    choose(pickable, file=str(stand_in.weights("other.gguf")))
    assert ask(pickable) == ANSWER
    hold.wait_until_abandoned()
    wait_for(lambda: len(llama.requests) == 3, "the write-up to be asked for again")
    assert llama.prompt(2) == llama.prompt(0)


def test_a_file_is_checked_when_chosen_and_kept(pickable, stand_in, account):
    def refused_choice(**choice):
        return refusal(pickable.http.put("/api/models", json=choice), 400, "invalid")

    folder = stand_in.folder
    os.mkfifo(folder / "pipe")
    assert "not a GGUF file" in refused_choice(file=str(stand_in.program))
    assert "not a GGUF file" in refused_choice(file=str(folder / "pipe"))
    assert "Is a directory" in refused_choice(file=str(folder))
    assert "No such file" in refused_choice(file=str(folder / "absent.gguf"))
    assert "whole path" in refused_choice(file="tutor.gguf")
    assert "either a file or" in refused_choice(file=str(stand_in.file), api="ollama")
    assert "Choose a file" in refusal(pickable.http.post("/api/models/server"), 409, "conflict")

    pasted = f' "~/{stand_in.file.relative_to(account.root)}"\n'
    assert choose(pickable, file=pasted)["choice"]["file"] == str(stand_in.file)
    pickable.restart()
    assert pickable.get("/api/config")["model_file"] == str(stand_in.file)
    stand_in.file.unlink()
    assert own(pickable)["state"] == "bad_file"
    assert "No such file" in refused(pickable)

    saved_elsewhere = {"file": str(stand_in.weights("later.gguf"))}
    (pickable.data / "model.json").write_text(json.dumps(saved_elsewhere))
    assert own(pickable) == {"state": "unloaded", **saved_elsewhere}


def test_the_environments_file_beats_a_choice_but_not_its_url(pickable, stand_in, shared_llama):
    other = str(stand_in.weights("other.gguf"))
    choose(pickable, file=other)
    pickable.env["HONE_MODEL_FILE"] = stand_in.file
    pickable.restart()
    listing = pickable.get("/api/models")
    assert (listing["choice"]["file"], listing["fixed"]["file"]) == (str(stand_in.file), True)
    for choice in ({"file": other}, {"url": shared_llama.url}, {"api": "ollama"}):
        response = pickable.http.put("/api/models", json=choice)
        assert "HONE_MODEL_FILE is set" in refusal(response, 409, "conflict")
    assert "switched off" in choose(pickable, api="none")["current"]["problem"]
    choose(pickable)

    pickable.env["HONE_MODEL_URL"] = shared_llama.url
    pickable.restart()
    assert pickable.get("/api/health")["model"]["url"] == shared_llama.url


def test_a_missing_program_is_named_with_its_cure_and_found_once_there(start_hone, stand_in):
    folder = stand_in.folder / "bin"
    folder.mkdir()
    (folder / "brew").touch(0o755)
    hone = start_hone(**stand_in.env | {"HONE_LLAMA_SERVER": None, "PATH": folder})
    report = own(hone)
    assert report["state"] == "not_installed"
    assert report["install_command"] == "brew install llama.cpp"
    assert "`brew install llama.cpp`" in refused(hone)
    (folder / "llama-server").symlink_to(stand_in.program)
    assert ask(hone) == ANSWER
