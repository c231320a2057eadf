"""Turtle graphics without a window: what a run draws appears under its cell, as SVG.

Every run starts on blank paper, with a new anonymous turtle. A turtle from an earlier cell keeps
its pen and its place, and steps onto the paper when it is next used. The screen keeps its
settings until a cell imports turtle again, which is how a whole program begins.
"""

from __future__ import annotations

import sys
from typing import Any

import _hone

from hone_turtle import library, svg

_turtle = library.load()


class _Rejoin:
    """`RawTurtle.screen`, which is consulted only for a turtle that has none of its own."""

    def __get__(self, turtle: Any, owner: object = None) -> Any:
        if turtle is None:
            return self
        if "_left_screen" not in vars(turtle):
            raise AttributeError(
                f"this {type(turtle).__name__} has no screen: "
                "its __init__ must call super().__init__() first"
            )
        screen = turtle.screen = vars(turtle).pop("_left_screen")
        screen._turtles.append(turtle)
        turtle.turtle = _turtle._TurtleImage(screen, turtle.turtle.shapeIndex)
        turtle._clear()
        return screen


def _leave_screen(turtle: Any) -> None:
    turtle._left_screen = vars(turtle).pop("screen")
    turtle._fillitem = turtle._fillpath = None
    turtle.items, turtle.stampItems = [], []
    if turtle.undobuffer:
        turtle.undobuffer.reset()


def _turn_page(screen: Any) -> None:
    while screen._turtles:
        _leave_screen(screen._turtles.pop())
    _turtle.Turtle._pen = None
    screen.cv.delete("all")
    screen._bgpic = screen._createimage(screen._bgpics[screen._bgpicname])
    screen.cv.forget_run()


def _show_drawing() -> None:
    # Python then runs turtle.py at the next `import turtle`, and so `begin_program`.
    sys.modules.pop("turtle", None)
    screen = _turtle.Turtle._screen
    if screen is None:
        return
    try:
        if screen.cv.touched:
            screen.update()
            _hone.show("image/svg+xml", svg.render(screen.cv))
    finally:
        _turn_page(screen)


def begin_program() -> Any:
    """Returns the turtle module, with the screen as a new program would find it."""
    screen = _turtle.Turtle._screen
    if screen is not None and not screen.cv.touched:
        screen.clear()
        screen.mode("standard")
        screen.setup()
        screen.cv.forget_run()
    return _turtle


_turtle.RawTurtle.screen = _Rejoin()
_hone.after_run(_show_drawing)
