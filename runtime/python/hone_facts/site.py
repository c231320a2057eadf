"""A frame of the learner's, with its source text, and the expression that it was working on."""

from __future__ import annotations

import ast
import dis
import functools
import sys
import warnings

from . import values

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator, Mapping
    from types import FrameType
    from typing import Any

    Facts = Iterator[tuple[str, object]]
    Step = tuple[FrameType, int, int]  # with its instruction's offset, and its line

MAX_SOURCE_CHARACTERS = 60_000
MAX_QUOTED_CHARACTERS = 70
MAX_CODE_BYTES = 40_000
CO_OPTIMIZED = 1

FUNCTIONS = (ast.FunctionDef, ast.AsyncFunctionDef, ast.Lambda)
COMPREHENSIONS = (ast.ListComp, ast.SetComp, ast.DictComp, ast.GeneratorExp)
LOOPS = (ast.For, ast.While)

# From 3.12 these share their function's frame, which drops their variables as an exception passes.
INLINED = (ast.ListComp, ast.SetComp, ast.DictComp) if sys.version_info >= (3, 12) else ()

# What an instruction does, by the start of its name. The first that fits counts.
OPERATIONS = {
    "subscript": ("BINARY_SUBSCR", "STORE_SUBSCR", "DELETE_SUBSCR", "BINARY_SLICE", "STORE_SLICE"),
    "arithmetic": ("BINARY_", "INPLACE_"),
    "comparison": ("COMPARE_OP", "CONTAINS_OP"),
    "call": ("CALL", "PRECALL"),
    "attribute": ("LOAD_ATTR", "LOAD_METHOD", "STORE_ATTR", "DELETE_ATTR"),
    "iteration": ("GET_ITER", "FOR_ITER"),
    "unpacking": ("UNPACK_",),
    "format": ("FORMAT_",),
    "raise": ("RAISE_VARARGS",),
}

# The fields that run in another order than they are declared in.
RUN_FIRST = {ast.Assign: "value", **dict.fromkeys(COMPREHENSIONS, "generators")}


class Source:
    def __init__(self, text: str, file: str, program: str) -> None:
        text = text if len(text) <= MAX_SOURCE_CHARACTERS else ""
        self.file = file
        self.is_program = file == program
        self.is_earlier_cell = not self.is_program and file.startswith("<")
        self.lines = text.encode().splitlines()
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")  # They were given when it was compiled.
            self.tree = ast.parse(text)
        self.nodes = list(ast.walk(self.tree))
        self.parents = {child: node for node in self.nodes for child in ast.iter_child_nodes(node)}
        declarations = [node for node in self.nodes if isinstance(node, ast.Global)]
        self.declared_global = {(self.scope_of(d), name) for d in declarations for name in d.names}

    @staticmethod
    @functools.lru_cache(maxsize=4)
    def of(text: str, file: str, program: str) -> Source:
        return Source(text, file, program)

    def ancestors(self, node: ast.AST) -> Iterator[ast.AST]:
        while node in self.parents:
            node = self.parents[node]
            yield node

    def quote(self, node: Any) -> str:
        """In the learner's own spelling, except where its place cannot be trusted."""
        in_string = any(isinstance(outer, ast.JoinedStr) for outer in self.ancestors(node))
        if in_string or node.lineno != node.end_lineno or node not in self.parents:
            text = ast.unparse(node).partition("\n")[0]
        else:
            text = self.lines[node.lineno - 1][node.col_offset : node.end_col_offset].decode()
        return text if len(text) <= MAX_QUOTED_CHARACTERS else f"{text[:MAX_QUOTED_CHARACTERS]}…"

    def column(self, node: Any) -> int:
        return len(self.lines[node.lineno - 1][: node.col_offset].decode(errors="replace")) + 1

    def line_name(self, node: Any) -> str:
        """To follow the word "line"."""
        return f"{node.lineno} of an earlier cell" if self.is_earlier_cell else str(node.lineno)

    def scope_of(self, node: ast.AST) -> ast.AST:
        scopes = (a for a in self.ancestors(node) if isinstance(a, (*FUNCTIONS, ast.ClassDef)))
        return next(scopes, self.tree)

    def code_name(self, node: ast.AST) -> str:
        """The name of the code object that the node was compiled into."""
        inner = [node]
        for outer in self.ancestors(node):
            if isinstance(outer, COMPREHENSIONS) and not isinstance(outer, INLINED):
                first = outer.generators[0]
                if node is not first and first.iter not in inner:
                    kind = type(outer).__name__.lower()
                    return "<genexpr>" if kind == "generatorexp" else f"<{kind}>"
            elif isinstance(outer, (*FUNCTIONS, ast.ClassDef)):
                return str(getattr(outer, "name", "<lambda>"))
            inner.append(outer)
        return "<module>"


def covers(node: Any, line: int) -> bool:
    """A part that has no place of its own, such as a comprehension's `for`, may cover any."""
    return not hasattr(node, "lineno") or bool(node.lineno <= line <= node.end_lineno)


def nodes_on_line(node: ast.AST, line: int) -> Iterator[ast.AST]:
    """In the order in which they are carried out."""
    first = getattr(node, RUN_FIRST.get(type(node), ""), [])
    leading = first if isinstance(first, list) else [first]
    for child in dict.fromkeys([*leading, *ast.iter_child_nodes(node)]):
        if covers(child, line):
            yield from nodes_on_line(child, line)
    yield node


def operation_of(instruction: dis.Instruction) -> str:
    if instruction.opname == "BINARY_OP" and instruction.argrepr == "[]":
        return "subscript"
    fitting = (name for name, starts in OPERATIONS.items() if instruction.opname.startswith(starts))
    return next(fitting, "")


def performers(operation: str, node: ast.AST) -> list[ast.AST]:
    """The node, if it performs the operation. A chain of comparisons is taken apart."""
    if operation == "comparison" and isinstance(node, ast.Compare):
        links = zip([node.left, *node.comparators], node.ops, node.comparators)
        return [
            ast.copy_location(ast.Compare(left, [sign], [right]), node) if node.ops[1:] else node
            for left, sign, right in links
            if not isinstance(sign, (ast.Is, ast.IsNot))
        ]
    fits = {
        "subscript": isinstance(node, ast.Subscript),
        "arithmetic": isinstance(node, (ast.BinOp, ast.AugAssign)),
        "call": isinstance(node, ast.Call),
        "attribute": isinstance(node, ast.Attribute),
        "iteration": isinstance(node, (ast.For, ast.comprehension)),
        "unpacking": isinstance(node, (ast.Tuple, ast.List)) and isinstance(node.ctx, ast.Store),
        "format": isinstance(node, ast.FormattedValue),
        "raise": isinstance(node, (ast.Raise, ast.Assert)),
    }
    return [node] if fits.get(operation) else []


def span_of(node: Any) -> tuple[int, ...]:
    node = node.iter if isinstance(node, (ast.For, ast.comprehension)) else node
    return (node.lineno, node.end_lineno, node.col_offset, node.end_col_offset)


class Site:
    def __init__(self, step: Step, source: Source) -> None:
        self.frame, self.offset, self.line = step
        self.source = source

    @functools.cached_property
    def nodes(self) -> list[ast.AST]:
        return list(nodes_on_line(self.source.tree, self.line))

    @functools.cached_property
    def statement(self) -> ast.AST:
        return next((node for node in self.nodes if isinstance(node, ast.stmt)), self.source.tree)

    @functools.cached_property
    def scope(self) -> ast.AST:
        return self.source.scope_of(self.statement)

    @functools.cached_property
    def loops(self) -> list[ast.For | ast.While]:
        """Those of this function that are under way, the innermost first."""
        around = [self.statement, *self.source.ancestors(self.statement)]
        return [
            loop
            for loop in around[: around.index(self.scope)]
            if isinstance(loop, LOOPS) and self.line <= (loop.body[-1].end_lineno or 0)
        ]

    @functools.cached_property
    def tables(self) -> list[Mapping[str, Any]]:
        """The local, global and built-in names. A class's body may keep its own in any object."""
        frame = self.frame
        is_readable = frame.f_code.co_flags & CO_OPTIMIZED or values.is_a(frame.f_locals, dict)
        tables = [frame.f_locals if is_readable else {}, frame.f_globals, frame.f_builtins]
        return [tables[0], *(table if values.is_a(table, dict) else {} for table in tables[1:])]

    @functools.cached_property
    def dropped_names(self) -> set[str]:
        loops = [
            loop for n in self.nodes if isinstance(n, INLINED) for loop in vars(n)["generators"]
        ]
        parts = (part for loop in loops for part in ast.walk(loop.target))
        return {part.id for part in parts if isinstance(part, ast.Name)}

    def variable(self, name: str) -> Any:
        if name in self.dropped_names:
            return values.UNKNOWN
        code = self.frame.f_code
        is_local = code.co_flags & CO_OPTIMIZED and name in code.co_varnames + code.co_cellvars
        found = (values.look_up(table, name) for table in self.tables[: 1 if is_local else None])
        return next((value for value in found if value is not values.UNKNOWN), values.UNKNOWN)

    def instructions(self) -> Iterator[tuple[dis.Instruction, int]]:
        """Each with its line. The constants are blanked, since `dis` would write them all out."""
        code = self.frame.f_code
        if len(code.co_code) > MAX_CODE_BYTES:
            return
        starts, line = dict(dis.findlinestarts(code)), 0
        for instruction in dis.get_instructions(code.replace(co_consts=(0,) * len(code.co_consts))):
            line = starts.get(instruction.offset) or line
            yield instruction, line

    def operation(self) -> tuple[str, Any]:
        """What was being done, and by which node; None if that cannot be told.

        An instruction has no columns before Python 3.11. But if it is the second subscript on its
        line, and the line holds as many subscripts as were compiled, it is the second of those.
        """
        listing = list(self.instructions())
        current = next((i for i, _ in reversed(listing) if i.offset <= self.offset), None)
        operation = operation_of(current) if current else ""
        peers = [i for i, line in listing if line == self.line and operation_of(i) == operation]
        nodes = [
            performer
            for node in self.nodes
            for performer in performers(operation, node)
            if self.source.code_name(node) == self.frame.f_code.co_name
        ]
        span = getattr(current, "positions", None)
        if exact := [node for node in nodes if span_of(node) == span]:
            nodes, peers = exact, [i for i in peers if getattr(i, "positions", None) == span]
        else:
            nodes = [node for node in nodes if span_of(node)[0] == self.line] or nodes
        if len(nodes) == 1:
            return operation, nodes[0]
        if nodes and len(peers) == len(nodes) and current in peers:
            return operation, nodes[peers.index(current)]
        return operation, None

    def whereabouts(self) -> Facts:
        if isinstance(self.scope, (ast.FunctionDef, ast.AsyncFunctionDef)):
            yield "within", self.scope.name
        if self.statement is not self.source.tree:
            yield "statement", self.source.quote(self.statement)
        for loop in self.loops[:1]:
            yield "in_loop", "yes"
            if isinstance(loop, ast.While):
                yield "while_condition", self.source.quote(loop.test)
        if self.source.is_earlier_cell:
            yield "earlier_cell_line", self.line

    def place(self, node: ast.AST) -> Facts:
        if not self.source.is_earlier_cell:
            yield "line", span_of(node)[0]
            yield "column", self.source.column(getattr(node, "iter", node))

    def is_built_on(self, node: ast.expr) -> bool:
        """Whether the statement makes this variable's or item's new value from its old one."""
        statement, parent = self.statement, self.source.parents[node]
        if isinstance(parent, ast.Attribute) and isinstance(node, ast.Subscript):
            return parent.attr in ("append", "add")
        if isinstance(statement, ast.AugAssign):
            return ast.unparse(node) == ast.unparse(statement.target)
        return ast.unparse(node) in map(ast.unparse, getattr(statement, "targets", []))

    def variables(self, *nodes: ast.AST) -> Iterator[tuple[str, str]]:
        """The variables in these expressions whose values can be shown, in the order written."""
        parts = [part for node in nodes for part in ast.walk(node) if isinstance(part, ast.Name)]
        for name in dict.fromkeys(part.id for part in sorted(parts, key=span_of)):
            if shown := values.show(self.variable(name)):
                yield name, shown
