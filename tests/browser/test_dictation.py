"""Dictating and thinking aloud, through Chromium's fake microphone."""

import numpy as np
import pytest
from playwright.sync_api import expect

from support.llama import Close, Hold
from support.speech import DEFAULT_WORDS, ScriptedWhisper, samples_of, silence, tone, wav

CHORD = "ControlOrMeta+Shift+s"
WATCH_MICROPHONE = """
    window.tracks = [];
    const open = navigator.mediaDevices.getUserMedia.bind(navigator.mediaDevices);
    navigator.mediaDevices.getUserMedia = async (wanted) => {
        if (window.refusal) throw new DOMException("", window.refusal);
        const stream = await open(wanted);
        window.tracks.push(...stream.getTracks());
        return stream;
    };
"""


def syllables(seconds):
    """A steady tone would be taken for the room's noise."""
    beats = np.clip(tone(seconds, hertz=4, level=1) + 0.7, 0, 1)
    return beats * sum(tone(seconds, hertz=150 * overtone, level=0.08) for overtone in range(1, 8))


@pytest.fixture
def whisper(serve):
    return serve(ScriptedWhisper())


@pytest.fixture
def spoken(whisper, start_hone):
    return start_hone(**whisper.env).new_session()


def open_microphones(window):
    return window.page.evaluate("tracks.filter((track) => track.readyState === 'live').length")


def speak(window):
    expect(window.page.get_by_role("timer")).not_to_have_text("0:00")
    assert open_microphones(window) == 1


def test_dictating_to_the_tutor_and_into_a_note(spoken, whisper, window, microphone):
    microphone.write_bytes(wav(syllables(30)))
    spoken.add("rainfall = []")
    note = spoken.add("Plan:", kind="note")
    window.page.add_init_script(WATCH_MICROPHONE)
    window.tolerate("503")
    bar = window.open(spoken).page.get_by_role("region", name="Dictation")
    question = window.tutor.question

    window.page.evaluate("window.refusal = 'NotAllowedError'")
    window.keyboard.press(CHORD)
    expect(window.page.get_by_role("alert")).to_contain_text("does not let Hone use the microphone")
    window.page.evaluate("window.refusal = null")

    window.keyboard.press(CHORD)
    expect(bar).to_contain_text("Recording for the tutor")
    window.keyboard.press("Escape")
    expect(bar).to_be_hidden()
    assert open_microphones(window) == 0

    question.fill("Before.After.")
    question.evaluate("(field) => field.setSelectionRange(7, 7)")
    whisper.reply(hold := Hold(), Close())
    window.tutor.pane.get_by_role("button", name="Dictate").click()
    speak(window)
    window.keyboard.press("Enter")
    expect(bar).to_contain_text("Transcribing")
    assert open_microphones(window) == 0
    hold.release()
    window.button("Try again").click()
    expect(question).to_have_value(f"Before. {DEFAULT_WORDS} After.")
    failed, repeated = whisper.requests
    assert failed == repeated
    assert repeated["prompt"] == "rainfall."
    assert np.abs(samples_of(repeated)).max() > 0.02
    assert spoken.messages() == []

    window.cell(2).frame.focus()
    window.keyboard.press(CHORD)
    speak(window)
    window.button("Done recording").click()
    expect(window.cell(2).frame).to_contain_text(f"Plan: {DEFAULT_WORDS}")
    window.wait_until_saved()
    assert note.read()["content"] == f"Plan: {DEFAULT_WORDS}"


def test_thinking_aloud_annotates_each_remark(spoken, whisper, window, microphone):
    microphone.write_bytes(
        wav(np.concatenate([syllables(1), silence(2), syllables(1), silence(1)]))
    )
    whisper.reply(" It starts at one.")
    whisper.reply(" No, at zero.")
    window.page.add_init_script(WATCH_MICROPHONE)
    window.open(spoken).button("Think aloud").click()
    bar = window.page.get_by_role("region", name="Thinking aloud")
    expect(bar).to_contain_text("No, at zero.")
    assert open_microphones(window) == 1

    window.page.evaluate("location.hash = '#/'")
    expect(bar).to_be_hidden()
    assert open_microphones(window) == 0
    notes = spoken.client.get(f"{spoken.path}/annotations")
    assert [note["text"] for note in notes] == ["It starts at one.", "No, at zero."]


def test_without_a_speech_model_the_microphone_stays_shut(shared_hone, window):
    window.page.add_init_script(WATCH_MICROPHONE)
    expect(window.open_home(shared_hone).status).to_be_visible()
    window.keyboard.press(CHORD)
    expect(window.page.get_by_role("alert")).to_contain_text("Dictation needs a speech model")
    assert window.page.evaluate("tracks") == []
