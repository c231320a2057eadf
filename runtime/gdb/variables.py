"""Which variables are in scope at a stop, and where each lies."""

from __future__ import annotations

from collections.abc import Container, Iterable
from typing import NamedTuple

import gdb
from catalogue import Catalogue
from layouts import Layout
from memory import WORD, Memory

REFERENCES = (gdb.TYPE_CODE_REF, gdb.TYPE_CODE_RVALUE_REF)


class Variable(NamedTuple):
    name: str
    line: int
    layout: Layout
    address: int


def bytes_of(value: gdb.Value) -> bytes:
    size = value.type.sizeof
    row = value.cast(gdb.lookup_type("char").array(size - 1))
    return bytes(int(row[index]) & 0xFF for index in range(size))


class Finder:
    def __init__(self, memory: Memory, catalogue: Catalogue) -> None:
        self._memory = memory
        self._catalogue = catalogue
        self._symbols: dict[int, list[gdb.Symbol]] = {}
        self._references: dict[int, int] = {}

    def locate(self, value: gdb.Value) -> tuple[Layout, int]:
        layout, address = self._catalogue.layout(value.type), value.address
        if value.type.strip_typedefs().code in REFERENCES:  # gdb gives the address of its target
            target = int(address)
            if target not in self._references:
                self._references[target] = self._memory.lend(target.to_bytes(WORD, "little"))
            return layout, self._references[target]
        return layout, self._memory.lend(bytes_of(value)) if address is None else int(address)

    def _resolve(self, symbols: Iterable[gdb.Symbol], frame: gdb.Frame) -> list[Variable]:
        variables = {}
        for symbol in symbols:
            try:
                place = self.locate(symbol.value(frame))
            except gdb.error:  # it is declared but not defined, or the compiler kept no trace of it
                continue
            variables[symbol.name] = Variable(symbol.name, symbol.line, *place)
        return list(variables.values())

    def globals(self, symbols: Iterable[gdb.Symbol]) -> list[Variable]:
        return self._resolve(sorted(symbols, key=lambda symbol: symbol.line), gdb.newest_frame())

    def _in_scope(self, frame: gdb.Frame) -> list[gdb.Symbol]:
        """Parameters first, then the outermost block's, so that the innermost of a name wins."""
        if frame.pc() not in self._symbols:
            symbols: list[gdb.Symbol] = []
            block = frame.block()
            while block:
                own = [
                    symbol
                    for symbol in block
                    if (symbol.is_variable or symbol.is_argument)
                    and not symbol.name.startswith("__")
                ]
                own.sort(key=lambda symbol: 0 if symbol.is_argument else symbol.line + 1)
                symbols = own + symbols
                block = None if block.function else block.superblock
            self._symbols[frame.pc()] = symbols
        return self._symbols[frame.pc()]

    def locals(
        self, frame: gdb.Frame, line: int, known: Container[tuple[str, int]] = ()
    ) -> list[Variable]:
        """Those that are declared before `line`, or are among the names and lines in `known`."""
        declared = (
            symbol
            for symbol in self._in_scope(frame)
            if symbol.is_argument or symbol.line < line or (symbol.name, symbol.line) in known
        )
        return self._resolve(declared, frame)
