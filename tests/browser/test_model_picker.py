"""The model picker, and what the status line says of it."""

from contextlib import closing

import pytest
from playwright.sync_api import expect

from support.llama import MODEL_NAME, ScriptedLlama
from support.model_servers import OllamaModel, ScriptedOllama
from support.picking import FAR_HOST, FAR_URL, choose, elsewhere, pickable_hone


@pytest.fixture(scope="module")
def far():
    with closing(ScriptedLlama()) as llama:
        yield llama.start()


@pytest.fixture(scope="module")
def shared(account, far):
    with (
        closing(ScriptedLlama()) as absent,
        pickable_hone(account, absent, **elsewhere(far)) as hone,
    ):
        yield hone


@pytest.fixture
def hone(shared):
    choose(shared)
    return shared


def look_at(window, address):
    field = window.dialog.get_by_label("Address")
    field.fill(address)
    field.press("Enter")


def test_a_cloud_model_is_chosen_by_keyboard_and_consent_is_taken_back(hone, serve, window):
    ollama = serve(ScriptedOllama(OllamaModel("big:cloud"), OllamaModel("small:latest")))
    window.open_home(hone)
    opener = window.status.get_by_role("button")
    opener.press("Enter")
    expect(window.dialog).to_contain_text("No model server is answering")
    expect(window.dialog.get_by_label("Server")).to_be_focused()
    window.keyboard.press("Tab")
    window.keyboard.type(f"{ollama.url}\n")
    expect(window.dialog.get_by_label("small:latest")).to_be_checked()

    for key in ("Tab", "Tab", "ArrowDown"):
        window.keyboard.press(key)
    consent = window.dialog.get_by_role("checkbox", name="to ollama.com")
    expect(consent).not_to_be_checked()
    window.keyboard.press("Enter")
    expect(consent).to_be_focused()
    assert hone.get("/api/config")["model"] is None
    window.keyboard.press("Space")
    window.keyboard.press("Enter")
    expect(window.status).to_contain_text("leave this machine for ollama.com")
    expect(opener).to_contain_text("big:cloud")
    expect(opener).to_be_focused()

    opener.click()
    window.button("Take back consent").click()
    expect(window.status).to_contain_text("Nothing leaves this machine")
    expect(opener).to_contain_text("Model needs consent")


def test_another_machine_hears_nothing_until_the_learner_connects(hone, far, window):
    window.tolerate("400")
    window.open(hone.new_session()).button("Set one up").click()
    window.button("Choose a model").click()
    look_at(window, "ftp://nowhere")
    expect(window.dialog).to_contain_text("must be an http or https address")
    look_at(window, FAR_URL)
    expect(window.dialog).to_contain_text(f"Hone has sent nothing to {FAR_HOST}")
    assert far.visits == []

    window.button("Connect").click()
    window.dialog.get_by_role("checkbox", name=FAR_HOST).check()
    window.button("Save").click()
    expect(window.status).to_contain_text(f"leave this machine for {FAR_HOST}")
    assert hone.get("/api/config")["model"] == MODEL_NAME


def test_what_the_environment_sets_cannot_be_changed(shared_hone, window):
    window.open_home(shared_hone).status.get_by_role("button").click()
    expect(window.dialog).to_contain_text("The environment sets HONE_MODEL_API")
    expect(window.dialog.get_by_label("Server")).to_be_disabled()
