"""What the kernel offers to the modules in this folder."""

from collections.abc import Callable

def show(mime: str, data: bytes) -> None:
    """Puts an image/png or image/svg+xml under the cell: at most 20, and 8 MB, in a run."""

def notice(text: str) -> None:
    """Puts a plain note under the cell."""

def after_run(callback: Callable[[], None]) -> None:
    """Calls back at the end of this run and of every later one, however it ends.

    An exception from the callback becomes a note.
    """
