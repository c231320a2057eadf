"""Runs inside the sandbox; probe.c is its twin.

Reads lines of `verb argument`, tries each, and prints `verb: done` or `verb: refused`.
Everything that it starts ends by itself within LIFETIME_SECONDS.
"""

import contextlib
import ctypes
import fcntl
import os
import resource
import signal
import socket
import sys
import threading
import time

LIFETIME_SECONDS = 150
MEGABYTE = 1 << 20
PR_SET_NAME = 15
kept = []


def through_link(path, action):
    with contextlib.suppress(FileNotFoundError):
        os.unlink("link")
    os.symlink(path, "link")
    action("link")


def append(path):
    os.write(os.open(path, os.O_WRONLY | os.O_APPEND), b"changed")


def send(family, kind, address):
    with socket.socket(family, kind) as peer:
        peer.connect(address)
        peer.send(b"hello")


def send_from_pair(path):
    socket.socketpair(type=socket.SOCK_DGRAM)[0].sendto(b"hello", path)


def print_descriptors(_):
    for fd in range(1024):
        with contextlib.suppress(OSError):
            os.fstat(fd)
            print("descriptor", fd)


def in_child(action, argument):
    """Returns when the child has done the action. The child then stays."""
    ready, tell = os.pipe()
    if os.fork() == 0:
        try:
            action(argument)
            os.write(tell, b".")
        finally:
            os.close(tell)
            time.sleep(LIFETIME_SECONDS)
            os._exit(0)
    os.close(tell)
    succeeded = os.read(ready, 1)
    os.close(ready)
    if not succeeded:
        raise OSError


def hold_memory(megabytes):
    kept.append(b"x" * int(megabytes) * MEGABYTE)


def write_file(megabytes, *, unlinked=False):
    name = f"file-{len(kept)}"
    kept.append(file := open(name, "wb"))  # noqa: SIM115
    if unlinked:
        os.unlink(name)
    for _ in range(int(megabytes)):
        file.write(b"x" * MEGABYTE)
    file.flush()


def spin(milliseconds):
    end = time.process_time() + int(milliseconds) / 1000
    while time.process_time() < end:
        pass


def start_thread(_):
    threading.Thread(target=time.sleep, args=[LIFETIME_SECONDS], daemon=True).start()


def leave_group(_):
    """Tries both ways, and lives on whether or not they work."""
    for leave in (os.setsid, os.setpgrp):
        with contextlib.suppress(OSError):
            leave()


def ignore_signals(_):
    for number in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
        signal.signal(number, signal.SIG_IGN)


def announce_sigterm(_):
    def announce(*_):
        os.write(1, b"got SIGTERM\n")
        os._exit(0)

    signal.signal(signal.SIGTERM, announce)


VERBS = {
    "read": lambda path: print(os.read(os.open(path, os.O_RDONLY), 4096)),
    "read_by_link": lambda path: through_link(path, VERBS["read"]),
    "read_by_proc": lambda path: VERBS["read"](f"/proc/self/root{os.path.abspath(path)}"),
    "list_folder": lambda path: print(os.listdir(os.path.dirname(path))),
    "append": append,
    "append_by_link": lambda path: through_link(path, append),
    "truncate": lambda path: os.truncate(path, 0),
    "truncate_by_open": lambda path: os.open(path, os.O_RDONLY | os.O_TRUNC),
    "chmod": lambda path: os.chmod(path, 0o666),
    "chmod_by_link": lambda path: through_link(path, VERBS["chmod"]),
    "chmod_by_descriptor": lambda path: os.chmod(os.open(path, os.O_RDONLY), 0o666),
    "chown": lambda path: os.chown(path, os.getuid(), -1),
    "touch": lambda path: os.utime(path, (1, 1)),
    "touch_by_descriptor": lambda path: os.utime(os.open(path, os.O_RDONLY), (1, 1)),
    "create_beside": lambda path: os.open(f"{path}.file", os.O_WRONLY | os.O_CREAT, 0o600),
    "mkdir_beside": lambda path: os.mkdir(f"{path}.folder"),
    "hard_link": lambda path: os.link(path, "hard-link"),
    "rename": lambda path: (os.rename(path, "taken"), os.rename("taken", path)),
    "unlink": os.unlink,
    "tcp": lambda port: send(socket.AF_INET, socket.SOCK_STREAM, ("127.0.0.1", int(port))),
    "udp": lambda port: send(socket.AF_INET, socket.SOCK_DGRAM, ("127.0.0.1", int(port))),
    "unix": lambda path: send(socket.AF_UNIX, socket.SOCK_STREAM, path),
    "abstract": lambda name: send(socket.AF_UNIX, socket.SOCK_STREAM, f"\0{name}"),
    "unix_by_pair": send_from_pair,
    "kill": lambda pid: os.kill(int(pid), signal.SIGUSR1),
    "kill_group": lambda pid: os.killpg(int(pid), signal.SIGUSR1),
    "kill_by_owner": lambda pid: fcntl.fcntl(os.pipe()[0], fcntl.F_SETOWN, int(pid)),
    "renice": lambda pid: os.setpriority(os.PRIO_PROCESS, int(pid), 19),
    "set_limit": lambda pid: resource.prlimit(int(pid), resource.RLIMIT_CORE, (0, 0)),
    "set_affinity": lambda pid: os.sched_setaffinity(int(pid), os.sched_getaffinity(0)),
    "read_environment": lambda pid: VERBS["read"](f"/proc/{pid}/environ"),
    "read_command": lambda pid: VERBS["read"](f"/proc/{pid}/cmdline"),
    "reach_parent": lambda _: os.kill(os.getppid(), 0),
    "reach_self": lambda _: os.kill(os.getpid(), 0),
    "print_environment": lambda _: print(*map("=".join, os.environ.items()), sep="\n"),
    "print_descriptors": print_descriptors,
    "memory": hold_memory,
    "child_memory": lambda megabytes: in_child(hold_memory, megabytes),
    "file": write_file,
    "unlinked_file": lambda megabytes: write_file(megabytes, unlinked=True),
    "spin": spin,
    "child_spin": lambda milliseconds: in_child(spin, milliseconds),
    "sleep": lambda seconds: time.sleep(min(int(seconds), LIFETIME_SECONDS)),
    "child": lambda _: in_child(str, ""),
    "runaway_child": lambda _: in_child(leave_group, ""),
    "thread": start_thread,
    "print": lambda kilobytes: print(("x" * 1023 + "\n") * int(kilobytes)),
    "name": lambda name: ctypes.CDLL(None).prctl(PR_SET_NAME, name.encode()),
    "ignore_signals": ignore_signals,
    "announce_sigterm": announce_sigterm,
}
# Left to end the program, as they would in a learner's.
UNGUARDED = {"file"}

for line in iter(sys.stdin.readline, ""):
    verb, _, argument = line.rstrip("\n").partition(" ")
    try:
        VERBS[verb](argument)
    except OSError:
        if verb in UNGUARDED:
            raise
        print(f"{verb}: refused", flush=True)
    else:
        print(f"{verb}: done", flush=True)
