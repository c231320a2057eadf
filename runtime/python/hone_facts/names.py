"""Where the learner's names get their values."""

from __future__ import annotations

import ast
import re
from types import ModuleType

from . import values
from .peek import peek
from .site import COMPREHENSIONS, FUNCTIONS, covers

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import Any

    from .site import Facts, Site, Source

DEFINITIONS = (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef)
LITERAL_TYPES: dict[type, type] = {
    ast.List: list,
    ast.ListComp: list,
    ast.Tuple: tuple,
    ast.Dict: dict,
    ast.Set: set,
    ast.JoinedStr: str,
}


class Binding:
    """One place that gives a name a value."""

    def __init__(self, source: Source, node: Any) -> None:
        self.node = node
        self.scope = source.scope_of(node)
        if (self.scope, getattr(node, "id", "")) in source.declared_global:
            self.scope = source.tree
        self.owner: Any = source.parents[node]
        self.expression: ast.expr | None = None
        is_whole = not isinstance(self.owner, (ast.Tuple, ast.List, ast.Starred))
        while isinstance(self.owner, (ast.Tuple, ast.List, ast.Starred)):
            self.owner = source.parents[self.owner]

        if isinstance(node, ast.arg):
            self.form = "parameter"
        elif isinstance(node, (*DEFINITIONS, ast.Import, ast.ImportFrom)):
            self.form = "definition"
        elif isinstance(self.owner, (ast.For, ast.comprehension)):
            self.form, self.expression = "loop", self.owner.iter
        elif isinstance(self.owner, ast.AugAssign):
            self.form = "update"
        else:
            self.form = "assignment"
            self.expression = getattr(self.owner, "value", None) if is_whole else None

    def could_give(self, value: object) -> bool:
        """False if it assigns a literal of another type."""
        if self.form != "assignment" or value is values.UNKNOWN:
            return True
        if isinstance(self.expression, ast.Constant):
            return type(self.expression.value) is type(value)
        return LITERAL_TYPES.get(type(self.expression), type(value)) is type(value)


def binds(node: ast.AST, name: str) -> bool:
    if isinstance(node, (ast.Import, ast.ImportFrom)):
        return any((alias.asname or alias.name) == name for alias in node.names)
    if isinstance(node, ast.Name):
        return node.id == name and isinstance(node.ctx, ast.Store)
    if isinstance(node, ast.arg):
        return node.arg == name
    return isinstance(node, DEFINITIONS) and node.name == name


def bindings(site: Site, name: str) -> list[Binding]:
    """In the order of the source. A comprehension's variable counts only inside it."""
    source = site.source
    found = [Binding(source, node) for node in source.nodes if binds(node, name)]
    return sorted(
        (
            binding
            for binding in found
            if not isinstance(source.parents.get(binding.owner), COMPREHENSIONS)
            or covers(source.parents[binding.owner], site.line)
        ),
        key=lambda binding: binding.node.lineno,
    )


def origins(site: Site, name: str, value: object) -> list[Binding]:
    """The bindings that the value can have come from, the likeliest first."""
    everywhere = [binding for binding in bindings(site, name) if binding.form != "update"]
    local = [binding for binding in everywhere if binding.scope is site.scope]
    outer = [binding for binding in everywhere if binding.scope is site.source.tree]
    before, again = [], []
    for binding in local or outer:
        if not binding.could_give(value):
            continue
        if not local or binding.node.lineno < site.line or binding.form == "loop":
            before.append(binding)
        elif site.loops and covers(site.loops[-1], binding.node.lineno):
            again.append(binding)
    running = [b for b in before if b.form == "loop" and covers(b.owner, site.line)]
    before = [b for b in reversed(before) if not local or b.node.lineno <= site.line]
    if running and before[:1] == running[-1:]:
        return before[:1] + again
    parameters = [binding for binding in before if binding.form == "parameter"]
    return [binding for binding in before if binding not in parameters] + again + parameters


def own_nodes(function: ast.AST) -> Iterator[ast.AST]:
    """Without those of the functions inside it."""
    pending = list(ast.iter_child_nodes(function))
    while pending:
        node = pending.pop()
        yield node
        if not isinstance(node, FUNCTIONS):
            pending += ast.iter_child_nodes(node)


def unknown_name(site: Site, error: BaseException) -> Facts:
    message = error.args[0] if error.args and values.is_a(error.args[0], str) else ""
    match = re.search(r"'(\w+)'", message)
    if not match:
        return
    name = match[1]
    yield "names", "\n".join(values.names_in(site.tables[:2]))
    yield "builtin_names", "\n".join(values.names_in(site.tables[2:]))
    yield "global_value", values.show(values.look_up(site.tables[1], name))
    yield "unused_parameter", next(unused_parameters(site.scope), "")
    yield from holders(site, name)
    yield from first_binding(site, name)
    yield from short_lived_binding(site, name)

    for node in site.nodes:
        if isinstance(node, ast.Name) and node.id == name:
            parent = site.source.parents[node]
            is_called = isinstance(parent, ast.Call) and parent.func is node
            yield "use", "called" if is_called else type(parent).__name__
            yield "built_on", "yes" if site.is_built_on(node) else ""
            yield from site.place(node)
            break


def unused_parameters(scope: ast.AST) -> Iterator[str]:
    if isinstance(scope, FUNCTIONS):
        used = {node.id for node in ast.walk(scope) if isinstance(node, ast.Name)}
        yield from (p.arg for p in scope.args.args if p.arg not in {*used, "self", "cls"})


def holders(site: Site, name: str) -> Facts:
    """`self`, or an imported module, that has an attribute of this name."""
    for holder in values.names_in(site.tables[:2]):
        value = site.variable(holder)
        can_hold = holder == "self" or values.is_a(value, ModuleType)
        if can_hold and name in values.names_in(values.attribute_tables(value)):
            yield "holder", holder
            return


def first_binding(site: Site, name: str) -> Facts:
    """In this scope if there is one, and rather an assignment than an update."""
    found = bindings(site, name)
    if not found:
        return
    binding = min(found, key=lambda b: (b.scope is not site.scope, b.form == "update"))
    yield "binding_form", binding.form
    yield "binding_line", site.source.line_name(binding.node)
    if binding.scope is not site.scope and binding.scope is not site.source.tree:
        yield "binding_scope", getattr(binding.scope, "name", "lambda")
        return
    if site.source.scope_of(binding.node) is site.scope:
        yield "binding_order", "before" if binding.node.lineno < site.line else "after"

    around = [binding.owner, *site.source.ancestors(binding.owner)]
    guards = around[: around.index(binding.scope)]
    for guard in reversed(guards):
        if isinstance(guard, ast.For) and not covers(guard, site.line):
            sequence = looped_over(guard.iter)
            if values.length(peek(site, sequence)) == 0:
                yield "empty_sequence", site.source.quote(sequence)
                break
    for guard in guards:
        if isinstance(guard, (ast.If, ast.While, ast.For, ast.Try)):
            yield "guard", type(guard).__name__.lower()
            yield "guard_line", site.source.line_name(guard)
            break


def short_lived_binding(site: Site, name: str) -> Facts:
    for node in site.source.nodes:
        if isinstance(node, ast.ExceptHandler) and node.name == name:
            yield "short_lived_line", site.source.line_name(node)
        elif isinstance(node, ast.comprehension) and binds(node.target, name):
            yield "short_lived_line", site.source.line_name(node.target)


def looped_over(node: ast.expr) -> ast.expr:
    """`items` of `enumerate(items)` and `range(len(items))`."""
    while isinstance(node, ast.Call) and isinstance(node.func, ast.Name) and node.args:
        if node.func.id not in ("range", "len", "enumerate", "reversed", "sorted"):
            break
        node = node.args[min(1, len(node.args) - 1) if node.func.id == "range" else 0]
    return node
