"""Waiting for a condition, with a deadline that only a hang can reach."""

import time
from collections.abc import Callable
from typing import TypeVar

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
