"""Which lines are steps. Python reports each line of a long statement, and from 3.12 each turn of a
comprehension. Here a statement is one step, in every version."""

from __future__ import annotations

import _ast
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

BLOCKS = ("body", "orelse", "finalbody", "handlers", "cases")
HARMLESS = (
    *(_ast.Assign, _ast.If, _ast.While, _ast.For, _ast.Pass, _ast.Break, _ast.Continue),
    *(_ast.Name, _ast.Constant, _ast.Tuple, _ast.Slice, _ast.JoinedStr, _ast.FormattedValue),
    *(_ast.BinOp, _ast.UnaryOp, _ast.BoolOp, _ast.Compare, _ast.IfExp),
)


class Lines:
    def __init__(self, source: str | bytes) -> None:
        self.starts: dict[int, int] = {}  # For each later line of a statement, its first.
        self.loops: set[int] = set()  # Lines that can follow themselves.
        self.quiet: set[int] = set()  # Lines that can only set variables of their own call.
        self.shared: set[str] = set()  # Names that are declared global or nonlocal.
        noisy: set[int] = set()
        statements = parse_quietly(source)
        for statement in statements:
            inner = [part for block in BLOCKS for part in getattr(statement, block, ())]
            statements += inner
            if hasattr(statement, "lineno"):  # A `case` has none.
                self.add(statement, inner)
                (self.quiet if self.is_quiet(statement) else noisy).add(statement.lineno)
        self.quiet -= noisy

    def add(self, statement: Any, inner: list[Any]) -> None:
        first = statement.lineno
        last = first_line(inner[0]) - 1 if inner else statement.end_lineno
        decorators = range(first_line(statement), first)
        self.starts.update(dict.fromkeys([*decorators, *range(first + 1, last + 1)], first))
        if isinstance(statement, (_ast.For, _ast.AsyncFor, _ast.While)):
            has_no_test = isinstance(getattr(statement, "test", None), _ast.Constant)
            if inner[0].lineno == first or (has_no_test and len(inner) == 1):
                self.loops.add(inner[0].lineno)

    def is_quiet(self, statement: Any) -> bool:
        """It can be wrong, as for a loop over a lazy `map`. The change then shows a step late."""
        if isinstance(statement, (_ast.Global, _ast.Nonlocal)):
            self.shared.update(statement.names)
        nodes = [statement]
        for node in nodes:
            if not is_harmless(node) or (isinstance(node, _ast.Name) and node.id in self.shared):
                return False
            for name, field in vars(node).items():
                parts = field if isinstance(field, list) else [field]
                if name not in BLOCKS or node is not statement:
                    nodes += [part for part in parts if isinstance(part, _ast.expr)]
        return True


def is_harmless(node: Any) -> bool:
    if isinstance(node, _ast.Call):
        return getattr(node.func, "id", None) in ("len", "range", "abs")
    if isinstance(node, (_ast.Subscript, _ast.Attribute)):
        return isinstance(node.ctx, _ast.Load)
    if isinstance(node, _ast.AugAssign):
        return (
            isinstance(node.op, (_ast.Add, _ast.Sub))
            and type(getattr(node.value, "value", None)) is int
        )
    return isinstance(node, HARMLESS)


def first_line(statement: Any) -> int:
    opening = getattr(statement, "decorator_list", None) or [
        getattr(statement, "pattern", statement)
    ]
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
