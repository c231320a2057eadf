"""Waiting for a condition, with a deadline that only a hang can reach."""

import time
from collections.abc import Callable
from typing import TypeVar

import psutil

PATIENCE_SECONDS = 90
POLL_SECONDS = 0.02

T = TypeVar("T")


def wait_for(condition: Callable[[], T], what: str) -> T:
    """Returns the first true value of `condition`."""
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not (value := condition()):
        assert time.monotonic() < deadline, f"gave up waiting for {what}"
        time.sleep(POLL_SECONDS)
    return value


def wait_for_spinning(pid: int) -> list[psutil.Process]:
    """The descendants of a process that have been computing for a while."""

    def spinning():
        try:
            children = psutil.Process(pid).children(recursive=True)
            return [child for child in children if child.cpu_times().user > 0.5]
        except psutil.NoSuchProcess:
            return []

    return wait_for(spinning, "a program to spin")


def wait_for_end(programs: list[psutil.Process]) -> None:
    wait_for(lambda: not any(program.is_running() for program in programs), "programs to end")
