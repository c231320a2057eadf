"""Writes a canvas as SVG. Whatever the program chose is escaped or turned into a number."""

from __future__ import annotations

import base64
import html
import math
import re

import _hone

from hone_turtle import colours
from hone_turtle.canvas import DEFAULT_WINDOW_SIZE, Canvas, Item, PhotoImage

SIZE_LIMIT_BYTES = 4_000_000
REACH_LIMIT = 2000
MARGIN = 10
LINE_HEIGHT = 1.2
DESCENT = 0.25
NOT_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")
FONT_STYLES = {
    "bold": ' font-weight="bold"',
    "italic": ' font-style="italic"',
    "underline": ' text-decoration="underline"',
}


def render(canvas: Canvas) -> bytes:
    items = [item for item in canvas.items.values() if _is_visible(item)]
    left, top, width, height = map(_number, _view(canvas, items))
    parts = [
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" '
        f'viewBox="{left} {top} {width} {height}" xml:space="preserve" fill-rule="evenodd" '
        'stroke-linecap="round" stroke-linejoin="round">'
        f'<rect x="{left}" y="{top}" width="{width}" height="{height}" '
        f'fill="{_paint(canvas.background)}"/>'.encode()
    ]
    size = 0
    defined: dict[PhotoImage, str] = {}
    for item in items:
        element = _image(item, defined) if item.kind == "image" else SHAPES[item.kind](item)
        encoded = element.encode()
        size += len(encoded)
        if size > SIZE_LIMIT_BYTES:
            _hone.notice("The drawing is too large to show in full. This is the first part of it.")
            break
        parts.append(encoded)
    return b"".join([*parts, b"</svg>"])


def _is_visible(item: Item) -> bool:
    if not all(map(math.isfinite, item.coordinates)):
        return False
    if item.kind == "image":
        return bool(item.options.get("image") and item.options["image"].data)
    return bool(item.options.get("fill") or item.options.get("outline"))


def _view(canvas: Canvas, items: list[Item]) -> tuple[float, float, float, float]:
    """The window. Unless the program set it up, it grows to hold the drawing: nobody can drag
    a picture's corner."""
    x, y = canvas.centre
    reach_x, reach_y = canvas.window.size[0] / 2, canvas.window.size[1] / 2
    if canvas.window.size == DEFAULT_WINDOW_SIZE and canvas.centre == (0, 0):
        for left, top, right, bottom in map(Item.bounds, items):
            reach_x = min(max(reach_x, MARGIN - left, MARGIN + right), REACH_LIMIT)
            reach_y = min(max(reach_y, MARGIN - top, MARGIN + bottom), REACH_LIMIT)
    return x - reach_x, y - reach_y, 2 * reach_x, 2 * reach_y


def _number(value: float) -> str:
    return f"{round(float(value), 2) + 0:.10g}"


def _paint(colour: str | None) -> str:
    return colours.to_hex(colour or "") or "none"


def _escape(text: str) -> str:
    return html.escape(NOT_XML.sub("\ufffd", text))


def _points(item: Item) -> str:
    return " ".join(map(_number, item.coordinates))


def _stroke(item: Item, option: str) -> str:
    """Tk draws no line thinner than a pixel."""
    width = max(float(item.options.get("width", 1)), 1)
    return f'stroke="{_paint(item.options.get(option))}" stroke-width="{_number(width)}"'


def _line(item: Item) -> str:
    return f'<polyline points="{_points(item)}" fill="none" {_stroke(item, "fill")}/>'


def _polygon(item: Item) -> str:
    fill = _paint(item.options.get("fill"))
    return f'<polygon points="{_points(item)}" fill="{fill}" {_stroke(item, "outline")}/>'


def _text(item: Item) -> str:
    x, bottom = item.coordinates
    font, lines = item.options["font"], item.options["text"].split("\n")
    anchor = {"sw": "start", "se": "end"}.get(item.options["anchor"], "middle")
    first_baseline = bottom - font.pixels * (DESCENT + LINE_HEIGHT * (len(lines) - 1))
    spans = "".join(
        f'<tspan x="{_number(x)}" y="{_number(first_baseline + row * font.pixels * LINE_HEIGHT)}">'
        f"{_escape(line)}</tspan>"
        for row, line in enumerate(lines)
    )
    styles = "".join(text for style, text in FONT_STYLES.items() if style in font.styles)
    return (
        f'<text text-anchor="{anchor}" fill="{_paint(item.options["fill"])}" '
        f'font-family="{_escape(font.family)}, sans-serif" font-size="{_number(font.pixels)}"'
        f"{styles}>{spans}</text>"
    )


def _image(item: Item, defined: dict[PhotoImage, str]) -> str:
    """A picture's bytes are written once, however often it was stamped."""
    image = item.options["image"]
    width, height = image.size
    definition = ""
    if image not in defined:
        defined[image] = f"image{len(defined)}"
        definition = (
            f'<defs><image id="{defined[image]}" width="{width}" height="{height}" '
            f'href="data:{image.mime};base64,{base64.b64encode(image.data).decode()}"/></defs>'
        )
    x, y = item.coordinates
    place = f'x="{_number(x - width / 2)}" y="{_number(y - height / 2)}"'
    return f'{definition}<use href="#{defined[image]}" {place}/>'


SHAPES = {"line": _line, "polygon": _polygon, "text": _text}
