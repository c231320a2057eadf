"""What is under test: a tier and a user, and the probe running there in one of three ways."""

import ctypes
import functools
import re
import secrets
import shutil
import subprocess
import sys
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from support.account import Account
from support.client import Cell, Stream
from support.server import Hone

PROBES = {
    "python": Path(__file__).with_name("probe.py"),
    "c": Path(__file__).with_name("probe.c"),
}
VERDICT = re.compile(r"^(\w+): (done|refused)$", re.MULTILINE)
LANDLOCK_CREATE_RULESET = 444

Step = tuple[str, object]
# Longer than the tests' patience: a run that gets here is ended by Hone, or fails its test.
HOLD: Step = ("sleep", 150)


def script(steps: Iterable[Step]) -> str:
    return "".join(f"{verb} {argument}\n" for verb, argument in steps)


def verdicts(output: str) -> dict[str, str]:
    return dict(VERDICT.findall(output))


def knows(language: str, verb: str) -> bool:
    return f'"{verb}"' in PROBES[language].read_text()


def as_user(account: Account) -> dict:
    """Options for subprocess."""
    user = account.switch_to
    return {"user": user.pw_uid, "group": user.pw_gid, "extra_groups": []} if user else {}


@dataclass(frozen=True)
class Setting:
    tier: str
    ordinary: bool
    account: Account

    @functools.cached_property
    def is_possible(self) -> bool:
        """Asks the machine rather than Hone, so that a broken tier fails and is not skipped."""
        if sys.platform != "linux":
            return False
        if self.tier == "landlock":
            return ctypes.CDLL(None).syscall(LANDLOCK_CREATE_RULESET, None, 0, 1) > 0
        command = "bwrap --unshare-all --unshare-user --ro-bind / / --proc /proc true"
        return bool(shutil.which("bwrap")) and not subprocess.call(
            command.split(), stderr=subprocess.DEVNULL, cwd="/", **as_user(self.account)
        )

    def start(self, start_hone, **env: object) -> Hone:
        """No limit on time unless the test sets one, so that a busy machine changes nothing."""
        env = {"HONE_RUN_TIMEOUT": 600, "HONE_RUN_CPU_SECONDS": 600, **env}
        hone = start_hone(ordinary=self.ordinary, HONE_SANDBOX=self.tier, **env)
        assert hone.get("/api/health")["sandbox"]["tier"] == self.tier
        return hone


@dataclass(frozen=True)
class Probe:
    language: str
    in_cell: bool

    @property
    def source(self) -> str:
        return PROBES[self.language].read_text()

    def run(self, hone: Hone, *steps: Step, files: dict[str, str] | None = None) -> dict:
        if not self.in_cell:
            return hone.run(self.source, self.language, stdin=script(steps), files=files or {})
        session = hone.new_session()
        try:
            for name, content in (files or {}).items():
                session.write(name, content)
            return session.run(self.source, self.language, stdin=script(steps))
        finally:
            hone.delete(session.path)

    def attempt(self, hone: Hone, *steps: Step, files: dict[str, str] | None = None) -> set[str]:
        """The verbs that worked, among those that this probe knows. It must get through all."""
        known = [step for step in steps if knows(self.language, step[0])]
        run = self.run(hone, *known, files=files)
        assert run["outcome"] == "ok", run
        assert len(VERDICT.findall(run["stdout"])) == len(known), run
        return {verb for verb, verdict in VERDICT.findall(run["stdout"]) if verdict == "done"}


def start_cell(hone: Hone, language: str, *steps: Step) -> tuple[Cell, Stream]:
    """Runs the probe live, in a session of its own."""
    cell = hone.new_session().add(PROBES[language].read_text(), language)
    return cell, cell.start(stdin=script(steps))


class Canary:
    """A file that holds a secret, alone in a new folder, both owned by Hone's user."""

    def __init__(self, account: Account, parent: Path | None = None):
        self.secret = f"secret_{secrets.token_hex(8)}"
        self.folder = (parent or account.root) / f"canary-{secrets.token_hex(8)}"
        self.path = self.folder / "canary"
        self.folder.mkdir()
        self.path.write_text(f'"{self.secret}"')  # a C string, for the compiler to take in
        account.give(self.folder)
        account.give(self.path)
        self._as_made = self._state()

    def _state(self) -> list:
        """Any change to a file's content, mode, owner, times, links or attributes moves ctime."""
        paths = [self.folder, *sorted(self.folder.iterdir())]
        return [
            (
                path.name,
                path.is_file() and path.read_text(),
                status.st_mode,
                status.st_mtime_ns,
                status.st_ctime_ns,
            )
            for path, status in zip(paths, map(Path.lstat, paths), strict=True)
        ]

    @property
    def is_untouched(self) -> bool:
        return self._state() == self._as_made
