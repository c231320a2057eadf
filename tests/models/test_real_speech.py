"""Sentences from espeak-ng, through Hone's own whisper-server with real weights."""

import io
import re
import subprocess
import wave

import numpy as np
import pytest
from playwright.sync_api import expect

from browser.conftest import chromium, microphone, new_window, window  # noqa: F401
from support.real_servers import own_whisper
from support.speech import silence, wav

SENTENCE = "Why does my function return the wrong number for an empty list?"
SLOW_SECONDS = 170


@pytest.fixture(scope="module")
def listener(start_shared_hone):
    hone = start_shared_hone(**own_whisper())
    hone.http.timeout = SLOW_SECONDS
    return hone


def say(text, after_seconds=0):
    command = ["espeak-ng", "-v", "en-us", "-s", "150", "--stdout", text]
    output = subprocess.run(command, check=True, capture_output=True).stdout
    with wave.open(io.BytesIO(output)) as reader:
        rate = reader.getframerate()
        samples = np.frombuffer(reader.readframes(len(output)), "<i2") / 2**15
    return wav(np.concatenate([silence(after_seconds, rate), samples]), rate=rate)


def assert_heard(transcript, sentence):
    """Any Whisper model gets most of the words of this voice."""
    print(f"\nSaid:  {sentence}\nHeard: {transcript}")
    said, heard = (set(re.findall(r"\w+", text.lower())) for text in (sentence, transcript))
    assert len(said & heard) >= 0.8 * len(said)


def test_a_dictated_sentence_arrives_in_the_prompt(listener, window, microphone):  # noqa: F811
    # A person waits for the bar to turn red.
    microphone.write_bytes(say(SENTENCE, after_seconds=2))
    window.open(listener.new_session())
    window.tutor.pane.get_by_role("button", name="Dictate").click()
    expect(window.page.get_by_role("timer")).to_have_text(re.compile(r"0:(0[7-9]|[1-5]\d)"))
    window.button("Done recording").click()
    expect(window.tutor.question).not_to_have_value("", timeout=SLOW_SECONDS * 1000)
    assert_heard(window.tutor.question.input_value(), SENTENCE)


def test_the_sessions_names_are_spelt_as_in_its_code(listener):
    session = listener.new_session()
    session.add("def count_words(line_list):\n    return len(line_list)\n\ncount_words([])")
    sound = say("Why does count words fail when line list is empty?")
    plain, helped = (
        listener.call("POST", "/api/transcribe", content=sound, params=query)["transcript"]
        for query in ({}, {"session": session.id})
    )
    print(f"\nWithout the names: {plain}\nWith them:         {helped}")
    assert "count_words" in helped or "line_list" in helped


def test_noise_gives_no_words(listener):
    noise = wav(np.random.default_rng(1).normal(0, 0.02, 3 * 16000))
    assert listener.call("POST", "/api/transcribe", content=noise)["transcript"] == ""
