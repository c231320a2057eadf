"""Which lines are steps. Python reports each line of a long statement, and from 3.12 each turn of a
comprehension. Here a statement is one step, in every version."""

from __future__ import annotations

import _ast
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

BLOCKS = ("body", "orelse", "finalbody", "handlers", "cases")


class Lines:
    def __init__(self, source: str | bytes) -> None:
        self.starts: dict[int, int] = {}  # For each later line of a statement, its first.
        self.loops: set[int] = set()  # Lines that can follow themselves.
        statements = parse_quietly(source)
        for statement in statements:
            inner = [part for block in BLOCKS for part in getattr(statement, block, ())]
            statements += inner
            if hasattr(statement, "lineno"):  # A `case` has none.
                self.add(statement, inner)

    def add(self, statement: Any, inner: list[Any]) -> None:
        first = statement.lineno
        last = first_line(inner[0]) - 1 if inner else statement.end_lineno
        decorators = range(first_line(statement), first)
        self.starts.update(dict.fromkeys([*decorators, *range(first + 1, last + 1)], first))
        if isinstance(statement, (_ast.For, _ast.AsyncFor, _ast.While)):
            has_no_test = isinstance(getattr(statement, "test", None), _ast.Constant)
            if inner[0].lineno == first or (has_no_test and len(inner) == 1):
                self.loops.add(inner[0].lineno)


def first_line(statement: Any) -> int:
    opening = getattr(statement, "decorator_list", None) or [getattr(statement, "pattern", statement)]
    return int(opening[0].lineno)


def parse_quietly(source: str | bytes) -> list[Any]:
    """The program's own compilation gives its warnings, and its errors."""
    filters = (sys.modules.get("warnings") or sys.modules["_warnings"]).filters
    filters.insert(0, ("ignore", None, Warning, None, 0))
    try:
        tree: Any = compile(source, "", "exec", _ast.PyCF_ONLY_AST, dont_inherit=True)
        return list(tree.body)
    except (SyntaxError, ValueError):
        return []
    finally:
        del filters[0]
