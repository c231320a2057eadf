"""As much of Tk as turtle.py uses. The canvas only remembers its items."""

from __future__ import annotations

import heapq
import itertools
import struct
from collections.abc import Callable
from typing import Any

import _hone

from hone_turtle import colours

SCREEN_SIZE = (1280, 800)
DEFAULT_WINDOW_SIZE = (640, 600)
TIMER_LIMIT = 1000
PIXELS_PER_POINT = 4 / 3
CHARACTER_WIDTH = 0.55  # of the font's size; there is no font here to measure


class TclError(Exception):
    pass


class PhotoImage:
    def __init__(self, file: str | None = None, **_: object) -> None:
        self.data, self.mime, self.size = b"", "", (0, 0)
        if file is None:
            return
        with open(file, "rb") as stream:
            self.data = stream.read()
        if self.data.startswith(b"GIF8"):
            self.mime, self.size = "image/gif", struct.unpack_from("<HH", self.data, 6)
        elif self.data.startswith(b"\x89PNG"):
            self.mime, self.size = "image/png", struct.unpack_from(">II", self.data, 16)
        else:
            raise TclError(f'"{file}" is not a GIF or PNG picture')

    def blank(self) -> None:
        self.data = b""


class Font:
    """From ("Arial", 12, "bold") or "Arial 12 bold". A negative size is in pixels."""

    def __init__(self, description: Any) -> None:
        words = description.split() if isinstance(description, str) else list(description)
        self.family = str(words[0]) if words else "Arial"
        size = float(words[1]) if len(words) > 1 else 10
        self.pixels = size * PIXELS_PER_POINT if size > 0 else -size
        self.styles = " ".join(map(str, words[2:])).split()


class Item:
    __slots__ = ("coordinates", "kind", "options")

    def __init__(self, kind: str, coordinates: list[float], options: dict[str, Any]) -> None:
        self.kind, self.coordinates, self.options = kind, coordinates, options

    def bounds(self) -> tuple[float, float, float, float]:
        """Left, top, right and bottom."""
        xs, ys = self.coordinates[0::2], self.coordinates[1::2]
        if self.kind != "text":
            return min(xs), min(ys), max(xs), max(ys)
        pixels, lines = self.options["font"].pixels, self.options["text"].split("\n")
        width = max(map(len, lines)) * pixels * CHARACTER_WIDTH
        left = xs[0] - width * {"sw": 0, "se": 1}.get(self.options["anchor"], 0.5)
        return left, ys[0] - len(lines) * pixels, left + width, ys[0]


def _flatten(coordinates: tuple[Any, ...]) -> list[float]:
    return list(map(float, coordinates[0] if len(coordinates) == 1 else coordinates))


class Window:
    def __init__(self) -> None:
        self.size = DEFAULT_WINDOW_SIZE

    def setupcanvas(self, _width: float, _height: float, canvwidth: int, canvheight: int) -> None:
        self._canvas = Canvas(self, canvwidth, canvheight)

    def _getcanvas(self) -> Canvas:
        return self._canvas

    def set_geometry(self, width: float, height: float, *_: float) -> None:
        self.size = (max(int(width), 1), max(int(height), 1))

    def win_width(self) -> int:
        return SCREEN_SIZE[0]

    def win_height(self) -> int:
        return SCREEN_SIZE[1]

    def __getattr__(self, name: str) -> Callable[..., None]:
        """Titles, icons and all other window dressing are accepted and ignored."""
        if name.startswith("_"):
            raise AttributeError(name)
        return lambda *_, **__: None


class Canvas:
    def __init__(self, window: Window, canvwidth: int, canvheight: int) -> None:
        self.window = window
        self.canvwidth, self.canvheight = canvwidth, canvheight
        self.tk = self
        self.items: dict[int, Item] = {}  # from the bottom up
        self.background = "white"
        self.centre = (0.0, 0.0)
        self._serial = itertools.count(1)
        self.forget_run()

    def forget_run(self) -> None:
        self.touched = False
        self._told_of_events = False
        self._clock = 0.0
        self.cancel_timers()

    # Items. As in Tk, one that has been deleted is passed over in silence.

    def _create(self, kind: str, coordinates: tuple[Any, ...], options: dict[str, Any]) -> int:
        number = next(self._serial)
        self.items[number] = Item(kind, _flatten(coordinates), options)
        self.touched = True
        return number

    def create_line(self, *coordinates: Any, **options: Any) -> int:
        return self._create("line", coordinates, options)

    def create_polygon(self, *coordinates: Any, **options: Any) -> int:
        return self._create("polygon", coordinates, options)

    def create_image(self, *coordinates: Any, **options: Any) -> int:
        return self._create("image", coordinates, options)

    def create_text(self, *coordinates: Any, font: Any = (), **options: Any) -> int:
        return self._create("text", coordinates, {"anchor": "s", "font": Font(font), **options})

    def coords(self, number: int, *coordinates: Any) -> list[float]:
        item = self.items.get(number)
        if item and coordinates:
            item.coordinates = _flatten(coordinates)
        return item.coordinates if item else []

    def itemconfigure(self, number: int, **options: Any) -> None:
        if number in self.items:
            self.items[number].options.update(options)

    itemconfig = itemconfigure

    def tag_raise(self, number: int) -> None:
        if number in self.items:
            self.items[number] = self.items.pop(number)

    def tag_lower(self, number: int) -> None:
        if number in self.items:
            self.items = {number: self.items.pop(number), **self.items}
            self.touched = True

    def delete(self, number: Any) -> None:
        if number == "all":
            self.items.clear()
        else:
            self.items.pop(number, None)

    def find_all(self) -> tuple[int, ...]:
        return tuple(self.items)

    def type(self, number: int) -> str | None:
        return self.items[number].kind if number in self.items else None

    def bbox(self, number: int) -> tuple[int, ...]:
        return tuple(map(round, self.items[number].bounds()))

    # The canvas itself.

    def config(self, bg: str | None = None, scrollregion: Any = None, **_: object) -> None:
        if bg:
            self.winfo_rgb(bg)
            self.background = bg
        if scrollregion:
            left, top, right, bottom = scrollregion
            self.centre = ((left + right) / 2, (top + bottom) / 2)
        self.touched = True

    configure = config

    def cget(self, option: str) -> object:
        width, height = self.window.size
        return {"bg": self.background, "width": width, "height": height}[option]

    __getitem__ = cget

    def reset(self, canvwidth: int | None, canvheight: int | None, bg: str | None) -> None:
        self.canvwidth = canvwidth or self.canvwidth
        self.canvheight = canvheight or self.canvheight
        self.config(bg, scrollregion=(0, 0, 0, 0))

    def winfo_width(self) -> int:
        return self.window.size[0]

    def winfo_height(self) -> int:
        return self.window.size[1]

    def winfo_toplevel(self) -> Window:
        return self.window

    def winfo_rgb(self, colour: str) -> tuple[int, ...]:
        code = colours.to_hex(colour)
        if code is None:
            raise TclError(f'unknown color name "{colour}"')
        return tuple(part * 257 for part in bytes.fromhex(code[1:]))

    # Events.

    def bind(self, *_: object, **__: object) -> None:
        if not self._told_of_events:
            self._told_of_events = True
            _hone.notice(
                "In Hone a turtle drawing is a still picture, so it does not answer keys or "
                "clicks. To see what one of your handlers draws, call it yourself."
            )

    tag_bind = bind

    def update(self, *_: object) -> None:
        pass

    unbind = tag_unbind = focus_force = update

    def after(self, milliseconds: float, callback: Callable[[], object] | None = None) -> None:
        if callback:
            heapq.heappush(self._timers, (self._clock + milliseconds, next(self._serial), callback))

    def after_idle(self, callback: Callable[[], object]) -> None:
        self.after(0, callback)

    def cancel_timers(self) -> None:
        self._timers: list[tuple[float, int, Callable[[], object]]] = []

    def mainloop(self) -> None:
        """Runs the timers in order, without their delays. An animation's never run out."""
        for _ in range(TIMER_LIMIT):
            if not self._timers:
                return
            self._clock, _, callback = heapq.heappop(self._timers)
            callback()
        if self._timers:
            self.cancel_timers()
            _hone.notice(f"The picture shows the animation after {TIMER_LIMIT:,} timer calls.")
