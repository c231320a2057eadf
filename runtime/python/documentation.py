"""Reads installed documentation for src/references/reader.c.

Standard input is `[task, subject]`, and the reply is one JSON object.

    list   names of modules and classes   {names}: they and their members, where they have help
    pydoc  one of those names             {markdown, truncated}
    html   an anchor, or nothing          the same, of the file `page`
    man    nothing                        the same; or {see}, if `page` only names another

The package `topics` stands for the language reference that pydoc carries.
"""

from __future__ import annotations

import json
import re
import sys
from collections.abc import Iterator
from html.parser import HTMLParser
from pkgutil import resolve_name
from typing import Any

MAX_CHARACTERS = 60_000

# Their docstrings are those of their types.
PLAIN_VALUES = (type(None), int, float, str, tuple, list, dict)

# cppreference's menus and buttons, and the marks beside Sphinx's headings.
HIDDEN_TAGS = {"script", "style", "nav", "head", "svg", "button"}
HIDDEN_CLASSES = {
    *("t-navbar", "t-example-live-link", "editsection", "toc", "t-page-template", "t-dcl-rev-aux"),
    *("headerlink", "section-number", "viewcode-link"),
}
EMPTY_TAGS = {"br", "hr", "img", "input", "link", "meta", "col", "wbr"}
BLOCK_TAGS = {"p", "div", "section", "dl", "dt", "dd", "ul", "ol", "table", "tbody", "blockquote"}
HEADING_TAGS = {"h1", "h2", "h3", "h4", "h5", "h6"}
MAX_DEPTH = 100


def fenced(text: str, language: str = "") -> str:
    fence = "`" * max([3, *(len(run) + 1 for run in re.findall("`+", text))])
    return f"{fence}{language}\n{text.strip(chr(10)).rstrip()}\n{fence}"


def page_of(markdown: str) -> dict[str, object]:
    return {"markdown": markdown[:MAX_CHARACTERS], "truncated": len(markdown) > MAX_CHARACTERS}


# Python's own help


def find(name: str) -> Any:
    """None if there is no such thing, or if its package cannot be imported."""
    package, _, rest = name.partition(".")
    try:
        if package == "topics":
            from pydoc_data.topics import topics

            return topics[rest] if rest else topics
        return resolve_name(name)
    except Exception:
        return None


def documented(name: str) -> Iterator[str]:
    owner = find(name)
    if isinstance(owner, dict):
        yield from (f"{name}.{topic}" for topic in owner)
    elif owner is not None:
        yield name
        for member in sorted(getattr(owner, "__all__", None) or dir(owner)):
            value = None if member.startswith("_") else getattr(owner, member, None)
            if (callable(value) or hasattr(value, "__get__")) and value.__doc__:
                yield f"{name}.{member}"


def list_names(owners: str) -> dict[str, object]:
    return {"names": " ".join(name for owner in owners.split() for name in documented(owner))}


def read_pydoc(name: str) -> dict[str, object]:
    import inspect

    thing = find(name)
    if name.startswith("topics."):
        return page_of(fenced(thing) if thing else "")
    if isinstance(thing, PLAIN_VALUES):
        return page_of("")
    text = inspect.getdoc(thing)
    try:
        heading = fenced(f"{name.removeprefix('builtins.')}{inspect.signature(thing)}", "python")
    except (TypeError, ValueError):
        heading = ""
    members = ""
    if inspect.isclass(thing) or inspect.ismodule(thing):
        members = "\n".join(summary(member) for member in documented(name) if member != name)
    return page_of("\n\n".join(filter(None, [heading, text and fenced(text), members])))


def summary(name: str) -> str:
    """A line for the list of a module's or a class's members."""
    paragraphs = (" ".join(text.split()) for text in (find(name).__doc__ or "").split("\n\n"))
    member = name.rpartition(".")[2]
    first = next((text for text in paragraphs if not re.match(rf"\S*{member}\(.*\)$", text)), "")
    return f"- `{member}`: {escaped(first[:200])}"


# HTML


class Element:
    def __init__(self, tag: str, attributes: dict[str, str | None], parent: Element | None):
        self.tag = tag
        self.attributes = attributes
        self.classes = set((attributes.get("class") or "").split())
        self.parent = parent
        self.depth: int = parent.depth + 1 if parent else 0
        self.children: list[Element | str] = []

    def elements(self) -> list[Element]:
        return [child for child in self.children if isinstance(child, Element)]

    def descendants(self) -> Iterator[Element]:
        for child in self.elements():
            yield child
            yield from child.descendants()

    def is_hidden(self) -> bool:
        return self.tag in HIDDEN_TAGS or bool(self.classes & HIDDEN_CLASSES)

    def text(self) -> str:
        if self.is_hidden():
            return ""
        inside = (child if isinstance(child, str) else child.text() for child in self.children)
        return "\n" if self.tag == "br" else "".join(inside)


class TreeBuilder(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.root = self.current = Element("div", {}, None)

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        element = Element(tag, dict(attrs), self.current)
        self.current.children.append(element)
        if tag not in EMPTY_TAGS and element.depth < MAX_DEPTH:
            self.current = element

    def handle_endtag(self, tag: str) -> None:
        element: Element | None = self.current
        while element and element.tag != tag:
            element = element.parent
        if element and element.parent:
            self.current = element.parent

    def handle_data(self, data: str) -> None:
        self.current.children.append(data.replace("\xa0", " ").replace("\u200b", ""))


def escaped(text: str) -> str:
    return re.sub(r"([\\`*_\[\]<>#|~&])", r"\\\1", text)


def one_line(text: str) -> str:
    return " ".join(text.split())


def code_span(text: str) -> str:
    return escaped(text) if "`" in text or not text.strip() else f"`{one_line(text)}`"


def row_of(row: Element, language: str) -> str:
    """Tables here are mostly layout, and their cells hold blocks, so a row becomes a list item."""
    cells = [one_line(contents(cell, language)) for cell in row.elements()]
    if row.classes & {"t-dcl", "t-sdsc"} and cells:
        code, *marks = (cell.text().strip().replace("\n\n", "\n") for cell in row.elements())
        mark = one_line(" ".join(marks))
        return f"\n\n{fenced(f'{code}  // {mark}' if mark else code, language)}\n\n"
    if "t-rev" in row.classes or any(inner.tag == "pre" for inner in row.descendants()):
        return f"\n\n{contents(row, language)}\n\n"
    shown = [cell for cell in cells if cell not in ("", "-")]
    return f"\n- {' — '.join(shown).removeprefix('- ')}" if shown else ""


def contents(element: Element, language: str) -> str:
    return "".join(markdown_of(child, language) for child in element.children)


def markdown_of(node: Element | str, language: str) -> str:
    """Keeps text and its shape. Links, images and attributes are dropped."""
    if isinstance(node, str):
        return escaped(re.sub(r"\s+", " ", node))
    if node.is_hidden():
        return ""
    if node.tag == "pre" or (node.tag == "dt" and "sig" in node.classes):
        return f"\n\n{fenced(node.text(), language)}\n\n"
    if node.tag in ("code", "tt") or (node.tag == "span" and "mw-geshi" in node.classes):
        return code_span(node.text())
    if node.tag == "tr":
        return row_of(node, language)
    inside = contents(node, language)
    if node.tag in HEADING_TAGS:
        return f"\n\n### {one_line(inside)}\n\n"
    if "classifier" in node.classes:
        return f": {inside}"
    if node.tag == "li":
        return "\n- " + tidy(inside).replace("\n", "\n\0\0")
    if node.tag in ("em", "i", "strong", "b") and re.fullmatch(r"\w+", inside):
        return f"*{inside}*"
    if node.tag == "sup":
        return f"^{inside}"
    if node.tag == "br" or "t-lines" in (node.parent.classes if node.parent else ()):
        return f"{inside} "
    return f"\n\n{inside}\n\n" if node.tag in BLOCK_TAGS else inside


def tidy(markdown: str) -> str:
    """Drops spare blanks outside fences. A list item's indentation is NULs until the end."""
    lines: list[str] = []
    fence = ""
    for line in markdown.split("\n"):
        ticks = re.match(r"\0*(`{3,})", line)
        if fence or line.strip() or (lines and lines[-1]):
            lines.append(line if fence else line.strip())
        if ticks and (not fence or ticks[1] == fence):
            fence = "" if fence else ticks[1]
    return "\n".join(lines).strip()


def part_at(root: Element, anchor: str) -> list[Element]:
    """What an anchor marks: a definition with its body, a section, or the run after a heading."""
    element = next((e for e in root.descendants() if e.attributes.get("id") == anchor), None)
    if element and element.tag == "span":
        element = element.parent
    if not element or not element.parent:
        return []
    if element.tag != "dt" and element.tag not in HEADING_TAGS:
        return [element]
    siblings = element.parent.elements()
    part = [element]
    for sibling in siblings[siblings.index(element) + 1 :]:
        if part[-1].tag == "dd" or (sibling.tag in HEADING_TAGS and sibling.tag <= element.tag):
            break
        part.append(sibling)
    return part


def main_part(root: Element) -> list[Element]:
    """The innermost of the elements that sites use to set a page's text apart from its menus."""
    marks = {("role", "main"), ("id", "mw-content-text"), ("class", "bd-article")}
    return [root, *(e for e in root.descendants() if marks & set(e.attributes.items()))][-1:]


def read_html(anchor: str) -> dict[str, object]:
    with open("page", encoding="utf-8", errors="replace") as file:
        html = file.read().replace("\0", "")
    builder = TreeBuilder()
    builder.feed(html)
    part = part_at(builder.root, anchor) if anchor else main_part(builder.root)
    language = "cpp" if "mw-content-text" in html else "python"
    markdown = tidy("".join(markdown_of(element, language) for element in part))
    return page_of(markdown.replace("\0", " "))


# The manual


def read_man(_: str) -> dict[str, object]:
    import gzip
    import shutil
    import subprocess

    with open("page", "rb") as file:
        source = file.read()
    if source.startswith(b"\x1f\x8b"):
        source = gzip.decompress(source)
    if other := re.match(rb'(?:\.\\".*\n)*\.so +(?:\S+/)?(\S+?)(?:\.gz)?\s', source):
        return {"see": other[1].decode("ascii", "replace")}

    groff = ["groff", "-t", "-mandoc", "-Tutf8", "-P-c", "-rHY=0", "-rLL=80n"]
    command = ["mandoc", "-Tutf8"] if shutil.which("mandoc") else groff
    typeset = subprocess.run(command, input=source, capture_output=True, check=True).stdout
    text = re.sub(".\b", "", typeset.decode("utf-8", "replace"))
    return page_of(fenced(re.sub(r"\n{3,}", "\n\n", text)))


TASKS = {"list": list_names, "pydoc": read_pydoc, "html": read_html, "man": read_man}

if __name__ == "__main__":
    task, subject = json.load(sys.stdin)
    reply_stream, sys.stdout = sys.stdout, sys.stderr  # a package may print as it is imported
    json.dump(TASKS[task](subject), reply_stream)
    reply_stream.flush()
