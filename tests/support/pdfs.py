"""Makes the PDFs that tests read.

    Handout().heading("Lab 1", 20).paragraph("Write `twice(n)`.").bullets("Use **loops**.").data()

In paragraphs and items, `code`, **strong** and __italic__ text get their fonts. The standard fonts
have only Windows-1252; `Handout(unicode=True)` embeds DejaVu.
"""

import re
from pathlib import Path

import matplotlib
from fpdf import FPDF

FONTS = Path(matplotlib.get_data_path()) / "fonts/ttf"
SIZE = 11
LEADING = 14
MARGIN = 72
INDENT = 20


class Handout(FPDF):
    """Letter paper, measured in points. "{page}" in a header or footer is the page's number."""

    def __init__(self, *, header: str = "", footer: str = "", unicode: bool = False):
        super().__init__(unit="pt", format="letter")
        self.running = header, footer
        self.core_fonts_encoding = "windows-1252"
        self.prose, self.mono = ("sans", "mono") if unicode else ("helvetica", "courier")
        if unicode:
            self.add_font("sans", "", FONTS / "DejaVuSans.ttf")
            self.add_font("mono", "", FONTS / "DejaVuSansMono.ttf")
        self.c_margin = 0
        self.set_margin(MARGIN)
        self.add_page()

    def _running(self, text: str, y: float) -> None:
        if text:
            self.at(MARGIN, y, text.format(page=self.page_no()), size=9)

    def header(self) -> None:
        self._running(self.running[0], 45)

    def footer(self) -> None:
        self._running(self.running[1], self.h - 40)

    def at(self, x, y, text, *, size=SIZE, style="", mono=False) -> "Handout":
        """Puts text with its baseline at `y`, measured from the top."""
        self.set_font(self.mono if mono else self.prose, style, size)
        self.text(x, y, text)
        return self

    def heading(self, text: str, size: float = 14) -> "Handout":
        self.set_font(self.prose, "B" if self.prose == "helvetica" else "", size)
        self.multi_cell(0, size * 1.3, text, align="L", new_x="LMARGIN", new_y="NEXT")
        self.ln(8)
        return self

    def _flow(self, text: str, indent: float) -> None:
        self.set_left_margin(MARGIN + indent)
        self.set_x(MARGIN + indent)
        for part in re.split(r"(`.*?`|\*\*.*?\*\*|__.*?__)", text):
            mark = next((each for each in ("`", "**", "__") if part.startswith(each)), "")
            style = {"**": "B", "__": "I"}.get(mark, "")
            self.set_font(self.mono if mark == "`" else self.prose, style, SIZE)
            self.write(LEADING, part.removeprefix(mark).removesuffix(mark))
        self.set_left_margin(MARGIN)
        self.ln(LEADING)

    def paragraph(self, text: str, level: int = 0) -> "Handout":
        self._flow(text, level * INDENT)
        self.ln(8)
        return self

    def item(self, marker: str | None, text: str, level: int = 1) -> "Handout":
        """With no marker, the bullet is drawn as a shape, as browsers do."""
        self.set_font(self.prose, "", SIZE)
        self.set_x(MARGIN + (level - 1) * INDENT)
        self.cell(INDENT, LEADING, marker or "")
        if marker is None:
            self.ellipse(self.x - 10, self.y + 5, 4, 4, style="F")
        self._flow(text, level * INDENT)
        self.ln(3)
        return self

    def bullets(self, *items: str) -> "Handout":
        for text in items:
            self.item("•", text)
        self.ln(6)
        return self

    def code(self, text: str, level: int = 0) -> "Handout":
        self.set_font(self.mono, "", 10)
        for line in text.splitlines():
            self.set_x(MARGIN + level * INDENT)
            self.cell(0, 12, line, new_x="LMARGIN", new_y="NEXT")
        self.ln(10)
        return self

    def data(self) -> bytes:
        return bytes(self.output())

    def save(self, path: Path) -> Path:
        path.write_bytes(self.data())
        return path
