"""Stands in for the readline module, which pdb, cmd and doctest load.

The page does the line editing. The real module would take over `input`, and wait in a way that Hone
cannot tell from a program that hangs.
"""

from collections.abc import Callable


def __getattr__(name: str) -> Callable[..., None]:
    if name.startswith("__"):
        raise AttributeError(name)
    return lambda *_arguments: None
