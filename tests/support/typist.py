"""Edits text as a person does in the page, which saves after every few characters."""

import difflib
import random
from collections.abc import Callable

from support.client import Cell, Session


class Typist:
    def __init__(self, save: Callable[[str], object], text: str = "", seed: int = 8):
        self.save = save
        self.text = text
        self.chance = random.Random(seed)

    @classmethod
    def in_cell(cls, cell: Cell) -> "Typist":
        return cls(lambda text: cell.change(content=text), cell.read()["content"])

    @classmethod
    def in_file(cls, session: Session, name: str) -> "Typist":
        return cls(lambda text: session.write(name, text), session.download(name).decode())

    def splice(self, start: int, end: int, words: str) -> None:
        """Selects from `start` to `end`, deletes that, and types."""
        head, tail = self.text[:start], self.text[end:]
        typed = 0
        if end > start:
            self.save(head + tail)
        while typed < len(words):
            typed += self.chance.randint(2, 5)
            self.save(head + words[:typed] + tail)
        self.text = head + words + tail

    def replace(self, old: str, new: str) -> str:
        """Retypes the part of `old` that differs, and returns the whole text."""
        start = self.text.index(old)
        blocks = [
            op for op in difflib.SequenceMatcher(None, old, new).get_opcodes() if op[0] != "equal"
        ]
        (_, left, _, first, _), (_, _, right, _, last) = blocks[0], blocks[-1]
        self.splice(start + left, start + right, new[first:last])
        return self.text

    def append(self, words: str) -> str:
        self.splice(len(self.text), len(self.text), words)
        return self.text
