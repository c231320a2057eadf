"""Word documents and zips, made in memory."""

import io
import warnings
import zipfile
from collections.abc import Iterable
from xml.sax.saxutils import escape

NAMESPACES = (
    'xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main" '
    'xmlns:m="http://schemas.openxmlformats.org/officeDocument/2006/math" '
    'xmlns:mc="http://schemas.openxmlformats.org/markup-compatibility/2006"'
)
BOLD, ITALIC = "<w:b/>", "<w:i/>"
TYPEWRITER = '<w:rFonts w:ascii="Courier New"/>'
NUMBERS, BULLETS, MORE_NUMBERS, FRESH_NUMBERS = 1, 2, 3, 4

Entries = dict[str, str | bytes] | Iterable[tuple[str | zipfile.ZipInfo, str | bytes]]


def make_zip(entries: Entries, compression: int = zipfile.ZIP_DEFLATED) -> bytes:
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", compression) as archive, warnings.catch_warnings():
        warnings.simplefilter("ignore")  # Of a name that is there twice.
        for name, content in entries.items() if isinstance(entries, dict) else entries:
            archive.writestr(name, content)
    return packed.getvalue()


def patch_zip(packed: bytes, offset: int, value: bytes) -> bytes:
    """Overwrites a field of the first entry, at its offset in the local header."""
    patched = bytearray(packed)
    for start in (offset, packed.index(b"PK\1\2") + offset + 2):
        patched[start : start + len(value)] = value
    return bytes(patched)


def run(text: str, properties: str = "") -> str:
    return f'<w:r><w:rPr>{properties}</w:rPr><w:t xml:space="preserve">{escape(text)}</w:t></w:r>'


def paragraph(*parts: str, style: str = "", properties: str = "") -> str:
    """A part is markup if it begins as Word's does, and otherwise text."""
    content = "".join(p if p.startswith(("<w:", "<m:")) else run(p) for p in parts)
    named = f'<w:pStyle w:val="{style}"/>' if style else ""
    return f"<w:p><w:pPr>{named}{properties}</w:pPr>{content}</w:p>"


def in_list(number: int, level: int = 0) -> str:
    return f'<w:numPr><w:ilvl w:val="{level}"/><w:numId w:val="{number}"/></w:numPr>'


def item(number: int, *parts: str, level: int = 0) -> str:
    return paragraph(*parts, properties=in_list(number, level))


def listing(text: str) -> str:
    return "".join(paragraph(run(line, TYPEWRITER)) for line in text.split("\n"))


def table(*rows: list[str]) -> str:
    def cell(content: str) -> str:
        return f"<w:tc>{content if content.startswith('<w:') else paragraph(content)}</w:tc>"

    return (
        "<w:tbl>" + "".join(f"<w:tr>{''.join(map(cell, row))}</w:tr>" for row in rows) + "</w:tbl>"
    )


def style(identifier: str, name: str, content: str = "") -> str:
    return f'<w:style w:styleId="{identifier}"><w:name w:val="{name}"/>{content}</w:style>'


def _definition(number: int, *levels: tuple[str, str]) -> str:
    content = "".join(
        f'<w:lvl w:ilvl="{index}"><w:start w:val="1"/><w:numFmt w:val="{form}"/>'
        f'<w:lvlText w:val="{text}"/><w:pPr><w:ind w:left="{720 * (index + 1)}"/></w:pPr></w:lvl>'
        for index, (form, text) in enumerate(levels)
    )
    return f'<w:abstractNum w:abstractNumId="{number}">{content}</w:abstractNum>'


def _list(number: int, definition: int, changes: str = "") -> str:
    return f'<w:num w:numId="{number}"><w:abstractNumId w:val="{definition}"/>{changes}</w:num>'


STYLES = style("Heading1", "heading 1") + style("Heading2", "heading 2", f"<w:rPr>{BOLD}</w:rPr>")
NUMBERING = (
    _definition(1, ("decimal", "%1."), ("lowerLetter", "(%2)"), ("lowerRoman", "%1.%3"))
    + _definition(2, ("bullet", "\uf0b7"), ("bullet", "o"))
    + _list(NUMBERS, 1)
    + _list(BULLETS, 2)
    + _list(MORE_NUMBERS, 1)
    + _list(
        FRESH_NUMBERS, 1, '<w:lvlOverride w:ilvl="0"><w:startOverride w:val="1"/></w:lvlOverride>'
    )
)


def make_docx(*body: str, styles: str = "", parts: dict[str, str] | None = None) -> bytes:
    def part(root: str, content: str) -> str:
        return f'<?xml version="1.0" encoding="UTF-8"?><w:{root} {NAMESPACES}>{content}</w:{root}>'

    return make_zip(
        {
            "[Content_Types].xml": "<Types/>",
            "word/document.xml": part("document", f"<w:body>{''.join(body)}</w:body>"),
            "word/styles.xml": part("styles", STYLES + styles),
            "word/numbering.xml": part("numbering", NUMBERING),
            **(parts or {}),
        }
    )


def make_container(stream: str) -> bytes:
    """As much of an OLE container as tells what is in it."""
    return b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1".ljust(1152, b"\0") + stream.encode("utf-16-le")
