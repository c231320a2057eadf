"""Works out an expression's value again, where that takes only reading and small arithmetic."""

from __future__ import annotations

import ast
import operator

from . import values
from .values import MAX_ITEMS_READ, NUMBERS, UNKNOWN, is_a

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from .site import Site

MAX_STEPS = 200

OPERATORS: dict[type, Callable[[Any, Any], Any]] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.Div: operator.truediv,
    ast.FloorDiv: operator.floordiv,
    ast.Mod: operator.mod,
}
DISPLAYS: dict[type, type] = {ast.List: list, ast.Tuple: tuple}


def peek(site: Site, node: ast.AST) -> Any:
    """UNKNOWN if it would take more than that."""
    try:
        return Peek(site).value(node)
    except (ArithmeticError, LookupError, TypeError, ValueError):
        return UNKNOWN


def is_small_number(value: Any) -> bool:
    return is_a(value, *NUMBERS) and bool(values.show(value))


class Peek:
    def __init__(self, site: Site) -> None:
        self.site = site
        self.steps = 0

    def value(self, node: ast.AST) -> Any:
        self.steps += 1
        if self.steps > MAX_STEPS:
            return UNKNOWN
        if isinstance(node, ast.Constant):
            return node.value
        if isinstance(node, ast.Name):
            return self.site.variable(node.id)
        if isinstance(node, ast.Attribute):
            owner = self.value(node.value)
            return UNKNOWN if owner is UNKNOWN else values.attribute(owner, node.attr)
        if isinstance(node, ast.Subscript):
            return self.item(self.value(node.value), node.slice)
        if isinstance(node, ast.BinOp):
            return self.arithmetic(node.op, self.value(node.left), self.value(node.right))
        if isinstance(node, ast.UnaryOp) and isinstance(node.op, ast.USub):
            return self.arithmetic(ast.Sub(), 0, self.value(node.operand))
        if isinstance(node, (ast.List, ast.Tuple)):
            starred = any(isinstance(item, ast.Starred) for item in node.elts)
            return UNKNOWN if starred else DISPLAYS[type(node)](map(self.value, node.elts))
        if isinstance(node, ast.Call) and len(node.args) == 1 and self.value(node.func) is len:
            length = values.length(self.value(node.args[0]))
            return UNKNOWN if length is None else length
        return UNKNOWN

    def arithmetic(self, operation: ast.operator, left: Any, right: Any) -> Any:
        if type(operation) in OPERATORS and is_small_number(left) and is_small_number(right):
            return OPERATORS[type(operation)](left, right)
        return UNKNOWN

    def item(self, container: Any, subscript: ast.expr) -> Any:
        if isinstance(subscript, ast.Slice):
            return self.part(container, subscript)
        index = self.value(subscript)
        if is_a(container, *values.SEQUENCES) and is_a(index, int):
            return container[index]
        if is_a(container, *values.MAPPINGS) and values.is_plain(index):
            return values.look_up(container, index)
        return UNKNOWN

    def part(self, container: Any, span: ast.Slice) -> Any:
        bounds = [node and self.value(node) for node in (span.lower, span.upper, span.step)]
        is_short = is_a(container, list, tuple, str) and len(container) <= MAX_ITEMS_READ
        if is_short and all(is_a(bound, int, type(None)) for bound in bounds):
            return container[slice(*bounds)]
        return UNKNOWN
