"""Loads the standard library's own turtle.py over a stand-in for Tk, so the API is the real one."""

from __future__ import annotations

import importlib.machinery
import importlib.util
import os
import sys
from collections.abc import Callable
from types import SimpleNamespace
from typing import Any

from hone_turtle import dialogs
from hone_turtle.canvas import Canvas, PhotoImage, TclError, Window

TKINTER = SimpleNamespace(
    Canvas=Canvas,
    Frame=object,
    PhotoImage=PhotoImage,
    ROUND="round",
    TclError=TclError,
    Tk=object,
    simpledialog=dialogs,
)


def load() -> Any:
    turtle = _execute()
    turtle._Root = Window
    turtle.ScrolledCanvas = Canvas
    _remove_animation(turtle)
    # The drawing has to outlast the window.
    turtle._Screen._destroy = lambda screen: screen.cv.cancel_timers()
    turtle._Screen.exitonclick = turtle._Screen.mainloop
    return turtle


def _execute() -> Any:
    spec = importlib.machinery.PathFinder.find_spec("turtle", [os.path.dirname(os.__file__)])
    if spec is None or spec.loader is None:
        raise ImportError(
            "This Python was installed without its turtle module. "
            "On Fedora it comes in the package python3-tkinter."
        )
    module = importlib.util.module_from_spec(spec)
    modules: dict[str, Any] = sys.modules
    real_tkinter = modules.get("tkinter")
    modules["tkinter"] = TKINTER
    try:
        spec.loader.exec_module(module)
    finally:
        del modules["tkinter"]
        if real_tkinter:
            modules["tkinter"] = real_tkinter
    return module


def _remove_animation(turtle: Any) -> None:
    """Only the last frame is seen. `speed` and `tracer` still report what they were given."""
    turtle.RawTurtle._update = _do_nothing
    turtle.TurtleScreen._incrementudc = _do_nothing
    for name in ("_goto", "_undogoto", "_rotate"):
        setattr(turtle.RawTurtle, name, _in_one_step(getattr(turtle.RawTurtle, name)))


def _do_nothing(_: object) -> None:
    pass


def _in_one_step(move: Callable[[Any, Any], None]) -> Callable[[Any, Any], None]:
    def moved(turtle: Any, target: Any) -> None:
        speed, turtle._speed = turtle._speed, 0
        try:
            move(turtle, target)
        finally:
            turtle._speed = speed

    return moved
