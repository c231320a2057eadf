"""A real `hone serve`, started for a test."""

import re
import signal
import subprocess
from pathlib import Path

import psutil

from support.account import Account
from support.client import Client
from support.waiting import PATIENCE_SECONDS, wait_for

ADDRESS = re.compile(r"(http://127\.0\.0\.1:(\d+))/\?token=(\S+)\s")
SANITIZER_REPORT = re.compile(r"ERROR: \w+Sanitizer|runtime error:")


class Hone(Client):
    """`env` holds changes to the environment; edits to it apply from the next `start`."""

    def __init__(self, account: Account, data: Path | None = None, **env: object):
        self.account = account
        self.folder = account.new_folder()
        self.data = data or self.folder / "data"
        self.env = env
        self.port = 0
        self.process: subprocess.Popen | None = None

    @property
    def page_url(self) -> str:
        return f"{self.url}/?token={self.token}"

    @property
    def log(self) -> str:
        """What the latest server printed, on both streams."""
        return (self.folder / "log").read_text(errors="replace")

    def start(self) -> "Hone":
        """Starts on a free port, or after `stop` or `kill` on the same port and data."""
        assert self.process is None, "the server is already running"
        self._launch(["serve", "--port", self.port, "--no-open", "--data", self.data])
        return self

    def start_with(self, *arguments: object) -> "Hone":
        """Starts `hone ARGUMENTS`, for tests of the command line itself."""
        self._launch(list(arguments))
        return self

    def _launch(self, arguments: list[object]) -> None:
        with open(self.folder / "log", "wb") as log:
            self.process = self.account.spawn(
                arguments, self.env, stdin=subprocess.DEVNULL, stdout=log, stderr=log
            )
        address = wait_for(self._printed_address, "the server's address")
        self.port = int(address[2])
        self.connect(address[1], address[3])

    def _printed_address(self) -> re.Match | None:
        status = self.process.poll()
        assert status is None, f"the server ended with {status}:\n{self.log}"
        return ADDRESS.search(self.log)

    def descendants(self) -> list[psutil.Process]:
        return psutil.Process(self.process.pid).children(recursive=True)

    def stop(self, number: int = signal.SIGINT) -> None:
        """Presses Ctrl-C, and insists on a clean exit with no leak."""
        self._end(number, expected=0)

    def kill(self) -> None:
        self._end(signal.SIGKILL, expected=-signal.SIGKILL)

    def restart(self) -> None:
        self.stop()
        self.start()

    def _end(self, number: int, expected: int) -> None:
        process, self.process = self.process, None
        if process is None:
            return
        try:
            process.send_signal(number)
            status = process.wait(PATIENCE_SECONDS)
        finally:
            process.kill()
            process.wait()
            if hasattr(self, "http"):
                self.http.close()
        assert not SANITIZER_REPORT.search(self.log), f"a sanitizer reported:\n{self.log}"
        assert status == expected, f"the server ended with {status}:\n{self.log}"


def is_alive(process: psutil.Process) -> bool:
    """A zombie has ended, even in a container whose first process never collects it."""
    try:
        return process.is_running() and process.status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False
