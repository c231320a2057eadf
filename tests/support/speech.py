"""Sounds, and a whisper-server whose replies a test writes.

whisper.reply(hold, " Why is it empty?\\n")  # The next recording gets this.
"""

import email.policy
import io
import wave

import numpy as np

from support.llama import Close, Handler, Hold, ScriptedLlama

DEFAULT_WORDS = "Why is it empty?"


def tone(seconds: float, rate: int = 16000, hertz: float = 440, level: float = 0.3) -> np.ndarray:
    return level * np.sin(2 * np.pi * hertz * np.arange(int(seconds * rate)) / rate)


def silence(seconds: float, rate: int = 16000) -> np.ndarray:
    return np.zeros(int(seconds * rate))


def wav(*channels, rate: int = 16000, width: int = 2) -> bytes:
    """Each channel is a list of samples from -1 to 1, and `width` is a sample's size in bytes."""
    whole = (np.stack(channels, axis=1) * (2**31 - 1)).astype("<i4")
    data = whole.view(np.uint8).reshape(-1, 4)[:, 4 - width :]
    with wave.open(file := io.BytesIO(), "wb") as writer:
        writer.setparams((len(channels), width, rate, 0, "NONE", ""))
        writer.writeframes((data ^ 0x80 if width == 1 else data).tobytes())
    return file.getvalue()


def samples_of(request: dict) -> np.ndarray:
    """The sound of a recorded request, which must be as Whisper takes it."""
    with wave.open(io.BytesIO(request["file"])) as reader:
        assert reader.getparams()[:3] == (1, 2, 16000)
        return np.frombuffer(reader.readframes(reader.getnframes()), "<i2") / 2**15


class ScriptedWhisper(ScriptedLlama):
    """It has llama-server's /health. A reply ends with the text, with `Close()`, or
    with a status and a body."""

    def handler(self) -> type[Handler]:
        return _WhisperHandler

    def pages(self) -> dict[str, dict]:
        return {"/health": {"status": "ok"}}

    @property
    def env(self) -> dict[str, str]:
        return {"HONE_SPEECH_URL": self.url}


class _WhisperHandler(Handler):
    def post(self, body: bytes) -> None:
        if not self.accepts(self.path == "/inference"):
            return
        head = f"Content-Type: {self.headers['Content-Type']}\r\n\r\n".encode()
        parts = email.message_from_bytes(head + body, policy=email.policy.HTTP).iter_parts()
        form = {
            part.get_param("name", header="Content-Disposition"): part.get_payload(decode=True)
            for part in parts
        }
        script = self.llama.scripts.popleft() if self.llama.scripts else [f" {DEFAULT_WORDS}\n"]
        self.llama.requests.append(
            {name: value if name == "file" else value.decode() for name, value in form.items()}
        )
        self.close_connection = True
        for step in script:
            match step:
                case Hold():
                    try:
                        self.hold(step)
                    except ConnectionError:
                        step.abandoned.set()
                        return
                case Close():
                    return
                case str():
                    self.send_json(200, {"text": step})
                case (status, text):
                    self.send_response(status)
                    self.end_headers()
                    self.wfile.write(text)
