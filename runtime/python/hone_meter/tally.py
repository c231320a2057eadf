"""The counts of one run. They are floats, which Python recycles, so counting allocates nothing."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from typing import Any

ITEM_EFFORT = 1 / 16  # A built-in gets through items that much faster than a statement runs.
FRAME_EFFORT = 1 / 50  # Tracing an allocation walks the whole stack.
WORD = 1 << 64

steps = 0.0  # Statements and operations of the learner's own.
hidden = 0.0  # Items that built-ins went through.
guessed = 0.0  # Items that were handed to functions without a price.
unpriced = ""  # The name of the latest of those.
allowance = 0.0  # The effort that is left.
depth = 0.0
deepest = 0.0
widest_number = 0  # In bits, if it is more than a word.


class OverrunError(BaseException):
    """The allowance is used up."""


def raise_overrun() -> None:
    raise OverrunError


on_overrun: Callable[[], None] = raise_overrun


def reset() -> None:
    global steps, hidden, guessed, depth, deepest, widest_number
    steps = hidden = guessed = depth = deepest = 0.0
    widest_number = 0


def step(count: float = 1.0) -> bool:
    """True, so that it can be a condition of a comprehension."""
    global steps, allowance
    steps += count
    allowance -= count
    if allowance < 0:
        on_overrun()
    return True


def enter() -> None:
    global depth, deepest, allowance
    depth += 1.0
    allowance -= depth * FRAME_EFFORT
    if depth > deepest:
        deepest = depth


def leave() -> None:
    global depth
    depth -= 1.0


def charge(items: float) -> None:
    global hidden, allowance
    hidden += items
    allowance -= items * ITEM_EFFORT + 1.0
    if allowance < 0:
        on_overrun()


def guess(name: str, items: float) -> None:
    global guessed, unpriced
    if items:
        guessed += items
        unpriced = name


def note_number(number: int) -> None:
    global widest_number
    if not -WORD < number < WORD:
        widest_number = max(widest_number, number.bit_length())


def counted(items: Iterable[Any]) -> Iterator[Any]:
    """Charges for each item as it is taken, and so not for those after an early exit."""
    for item in items:
        charge(1 + len(item) if type(item) is tuple else 1)
        yield item
