"""The operation that failed, and each of its operands under the name of its role."""

from __future__ import annotations

import ast
from itertools import islice
from types import FunctionType

from . import names, values
from .peek import peek
from .values import UNKNOWN

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from .site import Facts, Site

MAX_VARIABLES = 4
MAX_KEYS = 200
ARGUMENT_ROLES = ("argument", "second_argument", "third_argument")


def failed_operation(site: Site) -> Facts:
    operation, node = site.operation()
    if node is None:
        return
    yield "operation", "assert" if isinstance(node, ast.Assert) else operation
    yield from site.place(node)
    if isinstance(node, ast.Subscript):
        yield "access", type(node.ctx).__name__.lower()
        yield "built_on", "yes" if site.is_built_on(node) else ""
    if isinstance(node, ast.AugAssign):
        yield "access", "update"

    roles = {role: part for role, part in roles_in(site, node).items() if part is not None}
    shown = getattr(node, "iter", None) or getattr(node, "test", node)
    yield "expression", site.source.quote(shown)
    yield "variables", listed(site, *roles.values(), shown)
    for role, part in roles.items():
        yield role, site.source.quote(part)
        for name, text in describe(site, part):
            yield f"{role}_{name}", text
    if collection := roles.get("container") or roles.get("object"):
        yield from removal(site, collection)


def listed(site: Site, *nodes: ast.AST) -> str:
    variables = islice(site.variables(*nodes), MAX_VARIABLES)
    return ", ".join(f"`{name}` is `{shown}`" for name, shown in variables)


def roles_in(site: Site, node: Any) -> dict[str, ast.expr | None]:
    if isinstance(node, ast.Assert):
        return roles_in(site, node.test) if isinstance(node.test, ast.Compare) else {}
    if isinstance(node, ast.Subscript) and isinstance(node.slice, ast.Slice):
        return {"container": node.value, "start": node.slice.lower, "stop": node.slice.upper}
    if isinstance(node, ast.Subscript):
        return {"container": node.value, "index": node.slice}
    if isinstance(node, ast.BinOp):
        return {"left": node.left, "right": node.right}
    if isinstance(node, ast.AugAssign):
        return {"left": node.target, "right": node.value}
    if isinstance(node, ast.Compare):
        return {"left": node.left, "right": node.comparators[0]}
    if isinstance(node, ast.Call):
        owner = node.func.value if isinstance(node.func, ast.Attribute) else None
        return {"function": node.func, "object": owner, **dict(zip(ARGUMENT_ROLES, node.args))}
    if isinstance(node, (ast.Attribute, ast.FormattedValue)):
        return {"object": node.value}
    if isinstance(node, (ast.For, ast.comprehension)):
        return {"sequence": node.iter}
    if isinstance(node, (ast.Tuple, ast.List)):
        owner = site.source.parents[node]  # type: ignore[assignment]
        return {"unpacked": getattr(owner, "value", None), "sequence": getattr(owner, "iter", None)}
    return {}


def describe(site: Site, node: ast.expr) -> Facts:
    value = peek(site, node)
    yield "form", type(node).__name__
    if not isinstance(node, ast.Name):
        yield "variables", listed(site, node)
    if value is not UNKNOWN:
        yield from describe_value(value)
    if isinstance(node, ast.Name):
        yield from describe_origin(site, node.id, value)
    elif isinstance(node, ast.Call):
        yield "origin_form", "expression"
        yield "origin_line", site.source.line_name(node)
        yield from describe_source(site, node)


def describe_value(value: Any) -> Facts:
    yield "type", values.type_name(value)
    yield "value", values.show(value)
    yield "name", values.own_name(value)
    yield "attributes", "\n".join(values.names_in(values.attribute_tables(value)))
    if (length := values.length(value)) is not None:
        yield "length", length
    items = [item for item in values.first_items(value) if item is not UNKNOWN]
    yield "item_types", " ".join(sorted(set(map(values.type_name, items))))
    if items:
        yield "first", values.show(items[0])
    if values.is_a(value, *values.MAPPINGS):
        yield "keys", "\n".join(filter(None, map(values.show, items[:MAX_KEYS])))
        yield "some_keys", values.show_items(items, values.MAX_SHOWN_CHARACTERS, 1)
    function = values.attribute(value, "__init__") if values.is_class(value) else value
    if values.is_a(function, FunctionType):
        code = function.__code__
        yield "parameters", f"({', '.join(code.co_varnames[: code.co_argcount])})"


def describe_origin(site: Site, name: str, value: object) -> Facts:
    found = names.origins(site, name, value)
    if found:
        yield "origin_count", len(found)
        yield "origin_form", found[0].form
        yield "origin_line", site.source.line_name(found[0].node)
        if found[0].expression:
            yield from describe_source(site, found[0].expression)


def describe_source(site: Site, node: ast.expr) -> Facts:
    """The expression that a value came from and, if it is a call, what the function does."""
    yield "origin", site.source.quote(node)
    if not isinstance(node, ast.Call):
        return
    callee = getattr(node.func, "attr", None) or getattr(node.func, "id", "")
    yield "origin_callee", callee
    definitions = [
        n for n in site.source.nodes if isinstance(n, ast.FunctionDef) and n.name == callee
    ]
    function = peek(site, node.func)
    if not values.is_a(function, FunctionType):
        return
    yield "origin_defined", "yes"
    if len(definitions) == 1 and function.__code__.co_filename == site.source.file:
        body = list(names.own_nodes(definitions[0]))
        yield "origin_returns", sum(isinstance(n, ast.Return) and bool(n.value) for n in body)
        yield "origin_prints", sum(isinstance(n, ast.Name) and n.id == "print" for n in body)


def removal(site: Site, collection: ast.expr) -> Facts:
    """A place in the running loops that takes items out of the collection."""
    if not site.loops or not isinstance(collection, ast.Name):
        return
    for node in ast.walk(site.loops[-1]):
        if isinstance(node, ast.Call) and isinstance(node.func, ast.Attribute):
            owner = node.func.value if node.func.attr in ("pop", "remove") else None
        elif isinstance(node, ast.Delete):
            owner = getattr(node.targets[0], "value", None)
        else:
            continue
        if isinstance(owner, ast.Name) and owner.id == collection.id:
            yield "removal", site.source.quote(node)
            yield "removal_line", site.source.line_name(node)
            return
