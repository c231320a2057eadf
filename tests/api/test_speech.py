"""Transcription: what reaches the speech server, and what comes back from it."""

import contextlib
import struct
from concurrent.futures import ThreadPoolExecutor
from http.client import HTTPConnection

import numpy as np
import pytest

from support.client import refusal
from support.llama import Close, Hold
from support.speech import DEFAULT_WORDS, ScriptedWhisper, samples_of, silence, tone, wav
from support.stand_in import StandIn
from support.waiting import wait_for

SOUND = wav(tone(0.5))
NOTHING = {"transcript": "", "note": "No speech was heard."}


@pytest.fixture(scope="module")
def shared_whisper():
    with contextlib.closing(ScriptedWhisper()) as whisper:
        yield whisper.start()


@pytest.fixture
def whisper(shared_whisper):
    shared_whisper.requests.clear()
    return shared_whisper


@pytest.fixture(scope="module")
def listener(shared_whisper, start_shared_hone):
    return start_shared_hone(**shared_whisper.env)


@pytest.fixture
def stand_in(whisper, account):
    return StandIn(account.new_folder(), whisper, "whisper-server")


def send(hone, sound=SOUND, **query):
    return hone.http.post("/api/transcribe", content=sound, params=query)


def hear(hone, sound=SOUND, **query):
    return hone.call("POST", "/api/transcribe", content=sound, params=query)


def choose(hone, **choice):
    return hone.http.put("/api/speech", json=choice)


def speech(hone):
    return hone.get("/api/health")["speech"]


def as_floats(samples, rate):
    header = struct.pack(
        "<4sI4s4sIHHIIHH", b"RIFF", 0, b"WAVE", b"fmt ", 16, 3, 1, rate, 4 * rate, 4, 32
    )
    return header + struct.pack("<4sI", b"data", 4 * len(samples)) + samples.astype("<f4").tobytes()


def as_piped(sound):
    """A program that writes to a pipe cannot go back to fill in the lengths."""
    return sound[:4] + b"\xff" * 4 + sound[8:40] + b"\xff" * 4 + sound[44:]


RECORDINGS = {
    "as it is": wav(tone(2)),
    "48 kHz stereo": wav(tone(2, 48000, level=0.6), silence(2, 48000), rate=48000),
    "24 bits": wav(tone(2, 44100), rate=44100, width=3),
    "8 bits": wav(tone(2, 8000), rate=8000, width=1),
    "floats": as_floats(tone(2, 22050), 22050),
    "piped": as_piped(wav(tone(2))),
    "with a whistle that must not fold down": wav(
        tone(2, 48000) + tone(2, 48000, 13000), rate=48000
    ),
}


@pytest.mark.parametrize("name", RECORDINGS)
def test_any_wav_reaches_the_server_as_the_same_sound_in_16_khz_mono(listener, whisper, name):
    assert hear(listener, RECORDINGS[name]) == {"transcript": DEFAULT_WORDS}
    samples = samples_of(whisper.requests[0])
    assert len(samples) == pytest.approx(32000, abs=2)
    assert np.abs(samples[100:31900] - tone(2)[100:31900]).max() < 0.02


@pytest.mark.parametrize(
    "samples",
    [[], silence(2), silence(2) + 0.2, tone(2, level=0.002), [*tone(0.03), *silence(1)]],
    ids=["no samples", "silence", "an offset", "a hum", "a click"],
)
def test_silence_is_not_sent_to_be_made_into_words(listener, whisper, samples):
    assert hear(listener, wav(samples)) == NOTHING
    assert whisper.requests == []


def test_a_single_word_is_padded_to_over_a_second(listener, whisper):
    hear(listener, wav(tone(0.2)))
    assert len(samples_of(whisper.requests[0])) > 16000


def test_a_long_recording_is_cut_in_a_pause_and_loses_nothing(listener, whisper):
    whisper.reply(" First.\n")
    whisper.reply(" Second.\n")
    sound = wav(np.concatenate([tone(23), silence(0.4), tone(8)]))
    assert hear(listener, sound)["transcript"] == "First. Second."
    first, second = (len(samples_of(request)) / 16000 for request in whisper.requests)
    assert 23 < first < 23.4
    assert first + second == pytest.approx(31.4, abs=0.01)


@pytest.mark.parametrize(
    ("written", "kept"),
    [
        (" [BLANK_AUDIO]\n", ""),
        (" (keyboard clicking)\n [ Silence ]\n ♪♪ *sighs*", ""),
        (" you\n", ""),
        (" Thanks for watching!\n", ""),
        (" .\n", ""),
        (" Why [MUSIC] does it\n stop? (sighs)\n", "Why does it stop?"),
        (" Is len(items) in seen[key] or [1, 2]?", "Is len(items) in seen[key] or [1, 2]?"),
        (" Is it width * height * depth?", "Is it width * height * depth?"),
        (" Où est l’erreur ? 你好 à\n", "Où est l’erreur ? 你好 à"),
    ],
)
def test_marks_for_noises_go_and_the_words_stay(listener, whisper, written, kept):
    whisper.reply(written)
    assert hear(listener) == ({"transcript": kept} if kept else NOTHING)


@pytest.mark.parametrize(
    ("sound", "status", "cause"),
    [
        (b"", 400, "not a WAV"),
        (b"\x1a\x45\xdf\xa3webm" + bytes(99), 400, "not a WAV"),
        (SOUND[:30], 400, "damaged"),
        (wav(silence(1, 10), rate=10), 400, "10 samples a second"),
        (wav(silence(601, 4000), rate=4000, width=1), 413, "10 minutes"),
    ],
    ids=["empty", "WebM", "cut short", "too slow", "too long"],
)
def test_what_cannot_be_transcribed_is_refused_with_the_cause(listener, sound, status, cause):
    code = "invalid" if status == 400 else "too_large"
    assert cause in refusal(send(listener, sound), status, code)


@pytest.mark.parametrize(
    ("reply", "cause"),
    [
        ((200, b'{"error": "failed to read audio data"}'), "failed to read audio data"),
        ((400, b"Invalid \xff request"), "Invalid � request"),
        ((200, b"<html>"), "not whisper-server"),
        (Close(), "stopped"),
    ],
)
def test_a_failure_of_the_server_is_explained(listener, whisper, reply, cause):
    whisper.reply(reply)
    assert cause in refusal(send(listener), 503, "unavailable")


def test_hanging_up_stops_the_server_too(listener, whisper):
    whisper.reply(hold := Hold())
    with contextlib.closing(HTTPConnection("127.0.0.1", listener.port)) as client:
        client.request(
            "POST", "/api/transcribe", SOUND, {"Authorization": f"Bearer {listener.token}"}
        )
        hold.wait_until_reached()
    hold.wait_until_abandoned()


def test_the_sessions_names_are_the_vocabulary_with_the_most_used_last(listener, whisper):
    session = listener.new_session()
    session.add("tally = 0  # remark\nfor i in rainfall:\n    tally += i\nprint(tally, 'quoted')")
    session.add("prose", kind="note")
    session.write("queue.h", "struct Ring { int head_index; };")
    session.write("data.txt", "numbers")
    hear(listener, session=session.id)
    hear(listener)
    prompts = [request["prompt"] for request in whisper.requests]
    assert prompts == ["rainfall, print, head_index, Ring, tally.", ""]
    refusal(send(listener, session="gone"), 404, "not_found")


def test_a_large_vocabulary_is_cut_to_what_whisper_reads(listener, whisper):
    session = listener.new_session()
    session.add("\n".join(f"name_{number} = zebra" for number in range(500)))
    hear(listener, session=session.id)
    prompt = whisper.requests[0]["prompt"]
    assert 300 < len(prompt) <= 400
    assert prompt.endswith(", zebra.")


def test_thinking_aloud_is_placed_where_it_was_spoken(listener, whisper):
    session = listener.new_session()
    path = f"{session.path}/think-aloud"
    cell = session.add("1")
    spoken_at = session.last()

    whisper.reply(hold := Hold(), " It should be two.")
    with ThreadPoolExecutor() as pool:
        reply = pool.submit(listener.call, "POST", path, content=SOUND)
        hold.wait_until_reached()
        cell.change(content="2")
        hold.release()
    annotation = reply.result()["annotation"]
    assert (annotation["at"], annotation["text"]) == (spoken_at, "It should be two.")
    assert annotation["dictated"]

    early = listener.call("POST", path, content=SOUND, params={"ago": 3_600_000})["annotation"]
    assert early["at"] == 1
    assert listener.call("POST", path, content=wav(silence(1))) == NOTHING
    assert listener.get(f"{session.path}/annotations") == [early, annotation]


def test_no_sound_is_kept(listener):
    listener.call("POST", f"{listener.new_session().path}/think-aloud", content=SOUND)
    files = [path for path in listener.folder.rglob("*") if path.is_file()]
    assert files
    assert [path for path in files if b"WAVEfmt " in path.read_bytes()] == []


def test_health_follows_a_server_that_is_named_by_its_address(listener, whisper):
    assert speech(listener) == {"available": True, "state": "ready", "url": whisper.url}
    assert "HONE_SPEECH_URL" in refusal(choose(listener, file="/a.bin"), 409, "conflict")
    whisper.stop()
    try:
        assert speech(listener)["state"] == "unreachable"
        assert "not running" in refusal(send(listener), 503, "unavailable")
    finally:
        whisper.start()


def test_a_voice_does_not_leave_the_machine_unasked(start_hone, whisper):
    hone = start_hone(HONE_SPEECH_URL="http://speech.invalid", http_proxy=whisper.url)
    assert "HONE_MODEL_ALLOW_REMOTE" in refusal(send(hone), 503, "unavailable")
    assert not speech(hone)["available"]
    assert whisper.requests == []


def test_a_choice_holds_at_once_and_after_a_restart(start_hone, stand_in, whisper):
    hone = start_hone(HONE_WHISPER_SERVER=stand_in.program, HOME=stand_in.folder)
    assert speech(hone)["state"] == "unset"
    assert "needs a speech model" in refusal(send(hone), 503, "unavailable")
    for wrong, cause in [
        ("a.bin", "whole path"),
        ("/no/a.bin", "read"),
        (__file__, "not a Whisper"),
    ]:
        assert cause in refusal(choose(hone, file=wrong), 400, "invalid")
    assert "xx" in refusal(choose(hone, file=str(stand_in.file), language="xx"), 400, "invalid")
    assert hone.get("/api/speech")["choice"] == {"file": None, "language": "en"}

    choose(hone, file=" '~/speech.bin' ")
    choose(hone, language="de-AT")
    assert speech(hone) == {"available": True, "state": "unloaded", "name": "speech.bin"}
    assert stand_in.launches == []
    assert hear(hone)["transcript"] == DEFAULT_WORDS
    assert whisper.requests[0]["language"] == "de"

    other = str(stand_in.weights("other.bin"))
    choose(hone, file=other)
    stand_in.launches[0].wait_until_ended()
    hone.restart()
    hone.post("/api/speech/load")
    wait_for(lambda: speech(hone)["state"] == "ready", "the model to load")
    assert stand_in.launches[-1].option("--model") == other

    hone.account.command("model", "use", stand_in.file, "--data", hone.data)
    assert speech(hone)["name"] == "speech.bin"
    stand_in.launches[-1].wait_until_ended()
    assert choose(hone, file="").json()["choice"] == {"file": None, "language": "de"}

    (hone.data / "speech.json").write_text("{")
    assert "damaged" in speech(hone)["problem"]
    assert choose(hone, file=other).json()["current"]["available"]


def test_a_server_that_is_killed_mid_reply_is_named_and_comes_back(start_hone, stand_in, whisper):
    hone = start_hone(**stand_in.env)
    assert "HONE_SPEECH_FILE" in refusal(choose(hone, file="/a.bin"), 409, "conflict")
    whisper.reply(hold := Hold())
    with ThreadPoolExecutor() as pool:
        reply = pool.submit(send, hone)
        hold.wait_until_reached()
        stand_in.kill()
    assert "whisper-server" in refusal(reply.result(), 503, "unavailable")

    hone.post("/api/speech/load")
    assert hear(hone)["transcript"] == DEFAULT_WORDS
    assert len(stand_in.launches) == 2
    hone.kill()
    stand_in.launches[-1].wait_until_ended()
