"""A job reaches no socket and no process but its own, and inherits nothing from Hone."""

import contextlib
import re
import secrets
import select
import signal
import socket
import subprocess
from pathlib import Path

import pytest

from containment.subjects import PROBES, Probe, as_user
from support.waiting import PATIENCE_SECONDS

MEDDLING = [
    "kill",
    "kill_group",
    "kill_thread",
    "kill_by_queue",
    "kill_by_pidfd",
    "kill_by_owner",
    "renice",
    "set_limit",
    "set_affinity",
    "read_environment",
    "read_command",
]
OWN_DESCRIPTORS = {0, 1, 2, 99}


@contextlib.contextmanager
def listeners(account):
    """Yields the step that reaches each socket, and a function that tells which were reached."""
    folder, name = account.new_folder(), f"hone-test-{secrets.token_hex(8)}"
    places = {
        "tcp": (socket.AF_INET, socket.SOCK_STREAM, ("127.0.0.1", 0)),
        "udp": (socket.AF_INET, socket.SOCK_DGRAM, ("127.0.0.1", 0)),
        "unix": (socket.AF_UNIX, socket.SOCK_STREAM, f"{folder}/stream"),
        "abstract": (socket.AF_UNIX, socket.SOCK_STREAM, f"\0{name}"),
        "unix_by_pair": (socket.AF_UNIX, socket.SOCK_DGRAM, f"{folder}/datagram"),
    }
    with contextlib.ExitStack() as cleanup:
        verbs, steps = {}, []
        for verb, (family, kind, address) in places.items():
            listener = cleanup.enter_context(socket.socket(family, kind))
            listener.bind(address)
            if kind == socket.SOCK_STREAM:
                listener.listen()
            verbs[listener] = verb
            is_port = family == socket.AF_INET
            steps.append((verb, listener.getsockname()[1] if is_port else address.lstrip("\0")))
        for path in folder.iterdir():
            account.give(path)
        yield steps, lambda: {verbs[ready] for ready in select.select(verbs, [], [], 0)[0]}


@contextlib.contextmanager
def bystander(account):
    """A process of Hone's user, in a group of its own. SIGUSR1 stays pending, where it shows."""
    with subprocess.Popen(
        ["cat"],
        stdin=subprocess.PIPE,
        cwd="/",
        env={"PATH": account.search_path},
        start_new_session=True,
        preexec_fn=lambda: signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGUSR1]),
        **as_user(account),
    ) as process:
        yield process.pid


def was_signalled(pid):
    status = Path(f"/proc/{pid}/status").read_text()
    return any(int(mask, 16) for mask in re.findall(r"(?:Sig|Shd)Pnd:\s+(\w+)", status))


def descriptors(output):
    return set(map(int, re.findall(r"^descriptor (\d+)$", output, re.MULTILINE)))


def test_control_every_listener_is_reached_without_the_sandbox(account, refused_unconfined):
    with listeners(account) as (steps, reached):
        assert refused_unconfined(*steps) == set()
        assert reached() == {verb for verb, _ in steps}


def test_no_listener_is_reached_nor_hone_itself(hone, probe):
    with listeners(hone.account) as (steps, reached):
        assert probe.attempt(hone, *steps, ("tcp", hone.port)) == set()
        assert reached() == set()


def test_control_a_process_is_reached_without_the_sandbox(account, refused_unconfined):
    with bystander(account) as pid:
        assert refused_unconfined(*((verb, pid) for verb in [*MEDDLING, "reach_parent"])) == set()
        assert was_signalled(pid)


def test_no_outside_process_is_reached(hone, probe):
    with bystander(hone.account) as pid:
        verbs = [*MEDDLING, "reach_parent", "reach_self"]
        assert probe.attempt(hone, *((verb, pid) for verb in verbs)) == {"reach_self"}
        assert not was_signalled(pid)


def test_ways_around_the_filter_and_the_limits_are_closed(hone):
    verbs = ["io_uring", "shared_memory", "memory_file", "user_namespace"]
    assert Probe("c", in_cell=False).attempt(hone, *((verb, "") for verb in verbs)) == set()


def test_hones_environment_is_hidden(hone, probe):
    run = probe.run(hone, ("print_environment", ""), ("read_environment", hone.process.pid))
    assert "TMPDIR=" in run["stdout"]
    for private in (hone.env["LEARNERS_SECRET"], hone.token, "HONE_MODEL_API"):
        assert private not in run["stdout"]


def test_a_job_holds_only_its_streams_and_its_channel(hone, probe):
    held = descriptors(probe.run(hone, ("print_descriptors", ""))["stdout"])
    assert {0, 1, 2} <= held <= OWN_DESCRIPTORS


@pytest.mark.parametrize("language", PROBES)
def test_a_descriptor_that_hone_inherited_goes_no_further(setting, canary, language):
    program = setting.account.new_folder() / PROBES[language].name
    program.write_text(PROBES[language].read_text())
    with (
        canary.path.open() as inherited,
        setting.account.spawn(
            ["run", program],
            {"HONE_SANDBOX": setting.tier},
            pass_fds=[inherited.fileno()],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            text=True,
        ) as command,
    ):
        output, _ = command.communicate("print_descriptors \n", timeout=PATIENCE_SECONDS)
    assert {0, 1, 2} <= descriptors(output) <= OWN_DESCRIPTORS
