"""Choosing a model, and the consent without which nothing leaves the machine."""

import json
from contextlib import closing

import jsonschema
import pytest

from support.client import refusal
from support.llama import MODEL_NAME, Hold, ScriptedLlama
from support.model_servers import OllamaModel, ScriptedOllama
from support.picking import FAR_HOST, FAR_URL, choose, elsewhere, ollama_host_hone, pickable_hone

KEY = "key-for-the-settings-server"


@pytest.fixture(scope="module")
def home():
    """The server that settings.ini names."""
    with closing(ScriptedLlama()) as llama:
        yield llama.start()


@pytest.fixture(scope="module")
def far_server():
    with closing(ScriptedLlama()) as llama:
        yield llama.start()


@pytest.fixture(scope="module")
def shared(account, home, far_server):
    with pickable_hone(account, home, HONE_MODEL_KEY=KEY, **elsewhere(far_server)) as hone:
        yield hone


@pytest.fixture
def hone(shared):
    choose(shared)
    return shared


@pytest.fixture
def far(hone, far_server):
    """The server at FAR_URL."""
    far_server.visits.clear()
    return far_server


@pytest.fixture
def ollama(serve):
    return serve(
        ScriptedOllama(
            OllamaModel("big:120b-cloud"),
            OllamaModel("innocent:latest", remote_host="https://cloud.invalid:443"),
            OllamaModel("small:latest"),
            OllamaModel("word-cloud:latest"),
        )
    )


def ask(hone):
    return hone.new_session().ask("Why?").finish()


def state(hone):
    return hone.get("/api/health")["model"]


def refused(hone, status=400, code="invalid", **choice):
    return refusal(hone.http.put("/api/models", json=choice), status, code)


def test_a_choice_holds_at_once_and_after_a_restart(account, home, ollama):
    with pickable_hone(account, home) as hone:
        settings = (hone.data / "settings.ini").read_text()
        assert state(hone)["name"] == MODEL_NAME
        choose(
            hone, api="ollama", url=f"127.0.0.1:{ollama.port}/v1/", model="innocent", consent=True
        )
        for _ in range(2):
            assert ask(hone)["done"]
            config = hone.get("/api/config")
            shown = [config[name] for name in ("model_api", "model_url", "model", "model_consent")]
            assert shown == ["ollama", ollama.url, "innocent", 1]
            assert state(hone)["name"] == "innocent:latest"
            if len(ollama.requests) == 1:
                hone.restart()
        assert len(ollama.requests) == 2
        assert (hone.data / "settings.ini").read_text() == settings

        report = hone.account.command("doctor", "--data", hone.data, HONE_SANDBOX="seatbelt").stdout
        assert f"innocent:latest at {ollama.url} (Ollama)" in report
        assert "leave this machine for cloud.invalid" in report


def test_the_environment_beats_a_choice_and_says_so(account, home, ollama):
    with pickable_hone(account, home) as hone:
        choose(hone, url=ollama.url, model="innocent", consent=True)
        hone.env.update(HONE_MODEL_URL=home.url, HONE_MODEL_ALLOW_REMOTE=0)
        hone.restart()
        listing = hone.get("/api/models")
        assert listing["fixed"] == {
            "api": False,
            "url": True,
            "model": False,
            "file": True,
            "consent": True,
        }
        assert listing["choice"] == {
            "api": "auto",
            "url": home.url,
            "model": None,
            "consent": False,
        }
        assert "HONE_MODEL_URL is set" in refused(hone, 409, "conflict", url=ollama.url)
        assert "ALLOW_REMOTE" in refused(hone, 409, "conflict", model="x:cloud", consent=True)
        assert choose(hone, api="openai", url=home.url)["current"]["api"] == "openai"


def test_consent_does_not_pass_to_a_model_that_the_environment_names(account, home, ollama):
    with pickable_hone(account, home) as hone:
        choose(hone, url=ollama.url, model="innocent", consent=True)
        hone.env.update(HONE_MODEL="big:120b-cloud")
        hone.restart()
        assert state(hone)["needs_consent"]


def test_a_damaged_file_is_reported_and_a_new_choice_mends_it(account, home):
    with pickable_hone(account, home) as hone:
        (hone.data / "model.json").write_text('{"consent": true}')
        hone.restart()
        assert "model.json is damaged" in state(hone)["problem"]
        assert choose(hone)["current"]["reachable"]


def test_a_file_that_notepad_saved_is_read(hone, ollama):
    (hone.data / "model.json").write_text(f'\ufeff{{\r\n"url": "{ollama.url}"\r\n}}\r\n')
    assert state(hone)["url"] == ollama.url


def test_a_choice_that_cannot_be_saved_is_not_made(hone, ollama):
    saved = hone.data / "model.json"
    saved.unlink()
    saved.mkdir()
    response = hone.http.put("/api/models", json={"url": ollama.url})
    saved.rmdir()
    assert "could not be saved" in response.json()["error"]["message"]
    assert state(hone)["name"] == MODEL_NAME


def test_the_tutor_can_be_switched_off(hone, home):
    choose(hone, api="none")
    home.visits.clear()
    assert "switched off" in ask(hone)["error"]["message"]
    assert home.visits == []


def test_a_preview_lists_models_and_changes_nothing(hone, ollama):
    listing = hone.post("/api/models/preview", url=ollama.url)
    assert [model["remote"] for model in listing["models"]] == [True, True, False, False]
    assert listing["current"]["name"] == "small:latest"
    assert state(hone)["name"] == MODEL_NAME


@pytest.mark.parametrize(
    ("choice", "said"),
    [
        ({"api": "bard"}, "must be auto, llama"),
        ({"url": "ftp://127.0.0.1"}, "http or https"),
        ({"url": "http://me:secret@127.0.0.1"}, "HONE_MODEL_KEY"),
        ({"url": 7}, "url"),
        ({"model": "m" * 501}, "model"),
        ({"consent": "yes"}, "consent"),
        ({"url": FAR_URL, "consent": True}, "one model at one address"),
    ],
)
def test_a_bad_choice_is_refused(hone, choice, said):
    response = hone.http.put("/api/models", json=choice)
    assert response.status_code in (400, 413)
    assert said in response.json()["error"]["message"]
    assert state(hone)["name"] == MODEL_NAME


def test_nothing_goes_to_another_machine_without_consent(hone, far):
    hone.post("/api/models/preview", url=FAR_URL)
    found = choose(hone, url=FAR_URL, model=MODEL_NAME)["current"]
    assert (found["needs_consent"], found["local"]) == (True, True)
    assert FAR_HOST in ask(hone)["error"]["message"]
    assert not state(hone)["reachable"]
    assert far.visits == []


def test_consent_is_shown_and_can_be_taken_back_in_the_middle_of_a_reply(hone, far):
    choose(hone, url=FAR_URL, model=MODEL_NAME, consent=True)
    assert (state(hone)["local"], state(hone)["destination"]) == (False, FAR_HOST)
    hold = Hold()
    far.reply(hold)
    with hone.new_session().ask("Why?") as stream:
        hold.wait_until_reached()
        far.visits.clear()
        choose(hone, url=FAR_URL, model=MODEL_NAME, consent=False)
        assert "consent" in stream.finish()["error"]["message"]
    hold.wait_until_abandoned()
    assert state(hone)["local"]
    assert far.visits == []


def test_consent_is_for_one_model(hone, far):
    found = choose(hone, url=FAR_URL, model="the-one-i-trust", consent=True)["current"]
    assert "no model called the-one-i-trust" in found["problem"]


def test_consent_to_a_preview_lasts_for_that_request(hone, far):
    assert hone.post("/api/models/preview", url=FAR_URL, consent=True)["models"][0]["remote"]
    assert choose(hone, url=FAR_URL)["current"]["needs_consent"]


@pytest.mark.parametrize("api", ["auto", "openai"])
@pytest.mark.parametrize(
    ("model", "host"),
    [
        ("big:120b-cloud", "ollama.com"),
        ("unpulled:Cloud", "ollama.com"),
        ("innocent", "cloud.invalid"),
    ],
)
def test_a_cloud_model_is_not_even_named_without_consent(hone, ollama, api, model, host):
    choose(hone, api=api, url=ollama.url, model=model)
    assert host in ask(hone)["error"]["message"]
    assert [visit for visit in ollama.visits if visit.body] == []

    model = model.lower()
    found = choose(hone, api=api, url=ollama.url, model=model, consent=True)["current"]
    assert (found["local"], found["destination"]) == (False, host)
    assert ask(hone)["done"]


def test_the_key_goes_only_to_the_address_in_the_settings(hone, home, llama):
    llama.key = KEY
    assert "goes only to" in choose(hone, url=llama.url)["current"]["problem"]
    assert {visit.authorization for visit in llama.visits} == {None}
    choose(hone, url=f"{home.url}/v1")
    ask(hone)
    assert home.headers[-1]["Authorization"] == f"Bearer {KEY}"
    assert KEY not in json.dumps(hone.get("/api/models")) + (hone.data / "model.json").read_text()


def test_the_variable_allows_any_remote_model(start_hone, llama):
    hone = start_hone(
        HONE_MODEL_API="auto", HONE_MODEL_URL=FAR_URL, HONE_MODEL_ALLOW_REMOTE=1, **elsewhere(llama)
    )
    assert (state(hone)["local"], state(hone)["destination"]) == (False, FAR_HOST)
    assert ask(hone)["done"]


def test_the_routes_reply_as_they_are_described(hone, ollama):
    components = hone.get("/api/openapi.json")["components"]
    schema = {"$ref": "#/components/schemas/Models", "components": components}
    jsonschema.validate(choose(hone, url=ollama.url, model="innocent", consent=True), schema)
    jsonschema.validate(hone.post("/api/models/preview", api="none"), schema)


def test_ollama_is_found_at_ollama_host(account, ollama):
    with ollama_host_hone(account, ollama) as hone:
        assert (state(hone)["url"], state(hone)["name"]) == (ollama.url, "small:latest")
