"""The real llama-server and Ollama, each on a free port with the weights in HONE_MODEL_FILE."""

import contextlib
import os
import re
import signal
import socket
import subprocess
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

import httpx

from support.waiting import wait_for

OLLAMA_MODEL = "tutor:latest"
THREADS = os.environ.get("HONE_TEST_MODEL_THREADS")


@dataclass
class RealServer:
    kind: str
    url: str
    log: Path

    def count_in_log(self, pattern: str) -> int:
        return len(re.findall(pattern, self.log.read_text(errors="replace")))

    def prompts_read(self) -> int:
        return self.count_in_log(r'prompt eval time|POST +"\S+chat')


def _setting(name: str) -> str:
    assert name in os.environ, "Run these with scripts/test --models."
    return os.environ[name]


def _free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as free:
        return free.getsockname()[1]


@contextlib.contextmanager
def _running(command: list, ready_url: str, log: Path, env: dict | None = None) -> Iterator[None]:
    def ready():
        assert server.poll() is None, log.read_text(errors="replace")
        with contextlib.suppress(httpx.TransportError):
            return httpx.get(ready_url, trust_env=False).status_code == 200

    with (
        log.open("wb") as file,
        subprocess.Popen(command, stdout=file, stderr=file, env=env, process_group=0) as server,
    ):
        try:
            wait_for(ready, f"{command[0]} to start")
            yield
        finally:
            # Ollama runs each model in a child process.
            with contextlib.suppress(ProcessLookupError):
                os.killpg(server.pid, signal.SIGKILL)


@contextlib.contextmanager
def real_llama(folder: Path, window: int) -> Iterator[RealServer]:
    port = _free_port()
    url = f"http://127.0.0.1:{port}"
    command = [
        _setting("HONE_TEST_LLAMA_SERVER"),
        *("--model", _setting("HONE_MODEL_FILE"), "--host", "127.0.0.1", "--port", str(port)),
        *("--ctx-size", str(window), "--parallel", "1", "--seed", "1"),
        *(("--threads", THREADS) if THREADS else ()),
    ]
    with _running(command, f"{url}/health", folder / "log"):
        yield RealServer("llama", url, folder / "log")


@contextlib.contextmanager
def real_ollama(folder: Path, window: int) -> Iterator[RealServer]:
    """It keeps everything in `folder`, and has the one model OLLAMA_MODEL."""
    url = f"http://127.0.0.1:{_free_port()}"
    program = _setting("HONE_TEST_OLLAMA")
    env = {
        "PATH": os.environ["PATH"],
        "HOME": str(folder),
        "OLLAMA_MODELS": str(folder / "models"),
        "OLLAMA_HOST": url,
        "OLLAMA_CONTEXT_LENGTH": str(window),
        "OLLAMA_NO_CLOUD": "1",
        "OLLAMA_DEBUG": "1",
    }
    lines = [f'FROM "{_setting("HONE_MODEL_FILE")}"', "PARAMETER seed 1"]
    if THREADS:
        lines.append(f"PARAMETER num_thread {THREADS}")
    (folder / "Modelfile").write_text("\n".join(lines))
    with _running([program, "serve"], f"{url}/api/version", folder / "log", env):
        create = [program, "create", OLLAMA_MODEL, "--file", folder / "Modelfile"]
        subprocess.run(create, env=env, check=True, capture_output=True)
        yield RealServer("ollama", url, folder / "log")


def own_whisper() -> dict[str, str]:
    """The settings with which Hone starts the real whisper-server."""
    return {
        "HONE_WHISPER_SERVER": _setting("HONE_TEST_WHISPER_SERVER"),
        "HONE_SPEECH_FILE": _setting("HONE_SPEECH_FILE"),
    }
