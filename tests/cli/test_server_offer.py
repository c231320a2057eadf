"""scripts/run's offer to install the servers, in a copy of the scripts with nothing to build, on a
machine whose only package manager is a stand-in."""

import os
import pty
import shutil
import subprocess

import pytest

from support.account import REPOSITORY
from support.waiting import PATIENCE_SECONDS

STARTED = "Hone started"
CONDA = """
echo "$*" >>"$HOME/installs"
name=${8%%.cpp*}
mkdir -p "$4/bin" && : >"$4/bin/$name-server" && chmod +x "$4/bin/$name-server"
"""


class Machine:
    def __init__(self, folder):
        self.folder = folder
        self.home = folder / "Ada's home"
        self.bin = folder / "bin"
        for made in (self.home, self.bin, folder / "build"):
            made.mkdir()
        for tool in ("bash", "dirname", "sed", "mkdir", "chmod"):
            (self.bin / tool).symlink_to(shutil.which(tool))
        shutil.copytree(REPOSITORY / "scripts", folder / "scripts")
        self.program("scripts/build", "")
        self.program("build/hone", f'echo "{STARTED} $*"')
        self.env = {"PATH": str(self.bin), "HOME": str(self.home)}

    def program(self, name, script):
        (self.folder / name).write_text(f"#!/bin/sh\n{script}\n")
        (self.folder / name).chmod(0o755)

    def run(self, *arguments, typed=None, **env):
        """What it said. It has a terminal only if something is typed."""
        keyboard, terminal = pty.openpty()
        os.write(keyboard, (typed or "").encode())
        result = subprocess.run(
            [self.folder / "scripts/run", *arguments],
            stdin=subprocess.DEVNULL if typed is None else terminal,
            env=self.env | env,
            capture_output=True,
            text=True,
            timeout=PATIENCE_SECONDS,
            check=True,
        )
        os.close(keyboard)
        os.close(terminal)
        assert result.stdout.startswith(STARTED)
        return result.stderr

    @property
    def installs(self):
        log = self.home / "installs"
        return log.read_text() if log.exists() else ""

    def hones_advice(self, account):
        (self.folder / "a.gguf").write_text("GGUF")
        own = {"HONE_MODEL_API": "llama", "HONE_MODEL_FILE": self.folder / "a.gguf"}
        report = account.command(
            "doctor", "--data", self.folder / "data", HONE_SANDBOX="seatbelt", **own, **self.env
        )
        return next(line for line in report.stdout.splitlines() if " model " in line)


@pytest.fixture
def machine(account):
    return Machine(account.new_folder())


def test_a_yes_installs_where_hone_looks_and_a_no_is_remembered(machine, account):
    machine.program("bin/micromamba", CONDA)
    command = machine.hones_advice(account).split("`")[1]
    said = machine.run(typed="\nn\n")
    assert f"\n  {command}\n" in said
    assert "conda-forge 'whisper.cpp'\n" in said  # It has no build named for the CPU.
    assert "llama.cpp" in machine.installs
    assert "started when needed" in machine.hones_advice(account)
    assert machine.run("--yes") == ""
    assert "whisper" not in machine.installs


def test_with_no_terminal_it_only_gives_the_commands_unless_told_yes(machine):
    machine.program("bin/brew", 'echo "$*" >>"$HOME/installs"; exit 1')
    assert "brew install whisper-cpp" in machine.run("--port", "0")
    assert machine.installs == ""
    assert "llama-server could not be installed" in machine.run("--yes")
    assert machine.installs == "install llama.cpp\ninstall whisper-cpp\n"


def test_apt_is_offered_only_for_what_it_has(machine):
    machine.program("bin/apt-cache", 'test "$2" = llama.cpp-tools')
    said = machine.run()
    assert "apt-get install --yes llama.cpp-tools" in said
    assert "--target whisper-server" in said


def test_with_no_package_manager_it_says_once_how_to_build(machine, account):
    command = machine.hones_advice(account).split("`")[1]
    assert "--target llama-server" in command
    assert f"\n  {command}\n" in machine.run()
    assert machine.run() == ""


def test_nothing_is_offered_that_would_not_be_used(machine):
    assert machine.run("doctor") == ""
    machine.program("bin/whisper-server", "")
    assert machine.run(HONE_MODEL_API="ollama") == ""
    assert "llama-server" in machine.run("--data", "doctor", "serve")
