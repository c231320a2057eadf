"""A program for Hone to start as its own llama-server or whisper-server.

stand_in = StandIn(account.new_folder(), llama)  # Any scripted server that has a `port`.
hone = start_hone(**stand_in.env)
llama.reply("Look at ", hold)
...
stand_in.kill()
"""

import ast
import shlex
import sys
from dataclasses import dataclass
from pathlib import Path

import psutil

from support.server import is_alive
from support.waiting import wait_for

PROGRAM = Path(__file__).with_name("stand_in_program.py")


@dataclass
class Launch:
    pid: int
    arguments: list[str]
    environment: dict[str, str]

    def option(self, name: str) -> str:
        return self.arguments[self.arguments.index(name) + 1]

    @property
    def is_running(self) -> bool:
        try:
            return is_alive(psutil.Process(self.pid))
        except psutil.NoSuchProcess:
            return False

    def wait_until_ended(self) -> None:
        wait_for(lambda: not self.is_running, "the server to end")


class StandIn:
    """It is loading for as long as the scripted server's /health is not 200."""

    def __init__(self, folder: Path, scripted, name: str = "llama-server"):
        self.folder = folder
        self.is_whisper = name == "whisper-server"
        self.program = folder / name
        command = [sys.executable, "-I", "-S", str(PROGRAM), str(folder), str(scripted.port)]
        self.program.write_text(f'#!/bin/sh\nexec {shlex.join(command)} "$@"\n')
        self.program.chmod(0o755)
        (folder / "launches").touch()
        self.file = self.weights("speech.bin" if self.is_whisper else "tutor.gguf")

    def weights(self, name: str) -> Path:
        """Makes a file that begins as the program's weights do."""
        (self.folder / name).write_bytes((b"lmgg" if self.is_whisper else b"GGUF") + bytes(60))
        return self.folder / name

    @property
    def env(self) -> dict[str, object]:
        if self.is_whisper:
            return {"HONE_WHISPER_SERVER": self.program, "HONE_SPEECH_FILE": self.file}
        return {
            "HONE_MODEL_API": "llama",
            "HONE_LLAMA_SERVER": self.program,
            "HONE_MODEL_FILE": self.file,
        }

    @property
    def launches(self) -> list[Launch]:
        whole_lines = (self.folder / "launches").read_text().split("\n")[:-1]
        return [Launch(*ast.literal_eval(line)) for line in whole_lines]

    def fail_with(self, output: str | None) -> None:
        """Each start from now on prints this and ends with status 1. None mends it."""
        if output is None:
            (self.folder / "failure").unlink()
        else:
            (self.folder / "failure").write_text(output)

    def kill(self) -> None:
        """Kills the latest, which must be running."""
        psutil.Process(self.launches[-1].pid).kill()
