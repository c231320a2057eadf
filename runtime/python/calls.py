"""Makes one case's calls to the learner's code, and writes what came back as a literal.

The request comes from src/grade/harness_python.c, and src/content/value_parse.c reads the literal.
What the case expects never comes here.
"""

from __future__ import annotations

import resource
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterable
    from types import CodeType
    from typing import Any

    Namespace = dict[str, Any]

MAX_DEPTH = 90
MAX_NODES = 1_000_000
MAX_LITERAL_BYTES = 8 << 20
PLAIN = {int, float, bool, str, bytes, type(None)}


class ListNode:
    def __init__(self, value: int = 0, next: ListNode | None = None) -> None:
        self.value, self.next = value, next


class TreeNode:
    def __init__(self, value: int = 0, left: object = None, right: object = None) -> None:
        self.value, self.left, self.right = value, left, right


class UnwritableError(Exception):
    """Its argument says what the value is."""


class MissingNameError(Exception):
    """The learner has not defined the name in its argument."""


def build_linked(node_class: Callable[[int], Any], values: list[int]) -> object:
    nodes = [node_class(value) for value in values]
    for node, following in zip(nodes, nodes[1:]):
        node.next = following
    return nodes[0]


def build_tree(node_class: Callable[[int], Any], values: list[int | None]) -> object:
    nodes = [None if value is None else node_class(value) for value in values]
    children = iter(nodes[1:])
    for node in nodes:
        if node is not None:
            node.left, node.right = next(children, None), next(children, None)
    return nodes[0]


def node_values(first: object, links: tuple[str, ...]) -> list[object]:
    """Level by level, with None for each link that leads nowhere."""
    nodes: list[Any] = [first]
    seen = set()
    for node in nodes:
        if node is None:
            continue
        if id(node) in seen:
            raise UnwritableError("nodes whose links go round in a circle or meet")
        if len(seen) == MAX_NODES:
            raise UnwritableError("more than a million nodes")
        if not all(hasattr(node, name) for name in ("value", *links)):
            raise UnwritableError("a link to something that is not a node")
        seen.add(id(node))
        nodes += [getattr(node, link) for link in links]
    while nodes[-1] is None:
        nodes.pop()
    return [None if node is None else node.value for node in nodes]


def write_items(items: Iterable[object], depth: int) -> str:
    items = list(items)
    if set(map(type, items)) <= PLAIN:
        return repr(items)[1:-1]
    return ", ".join([write(item, depth + 1) for item in items])


def write(value: Any, depth: int) -> str:
    """A subclass counts as what it extends. No `==` of the learner's is ever asked."""
    if depth > MAX_DEPTH:
        raise UnwritableError("a value that is nested too deeply, or holds itself")
    if type(value) in PLAIN:
        return repr(value)
    for kind in (int, float, str, bytes):
        if isinstance(value, kind):
            return str(kind.__repr__(value))  # type: ignore[call-arg]
    if isinstance(value, list):
        return f"[{write_items(value, depth)}]"
    if isinstance(value, tuple):
        return f"({write_items(value, depth)},)" if value else "()"
    if isinstance(value, (set, frozenset)):
        return f"{{{write_items(value, depth)}}}" if value else "set()"
    if isinstance(value, dict):
        pairs = [f"{write(k, depth + 1)}: {write(v, depth + 1)}" for k, v in value.items()]
        return f"{{{', '.join(pairs)}}}"
    return write_object(value, depth)


def write_object(value: Any, depth: int) -> str:
    module, name = type(value).__module__, type(value).__name__
    if module == "numpy":
        return write(value.tolist(), depth + 1)
    if module in ("decimal", "fractions"):
        return repr(float(value))
    if hasattr(value, "value") and hasattr(value, "left"):
        return f"tree([{write_items(node_values(value, ('left', 'right')), depth)}])"
    if hasattr(value, "value") and hasattr(value, "next"):
        return f"linked([{write_items(node_values(value, ('next',)), depth)}])"
    return f"<{name.replace('>', '')} object>"


def literal(value: object) -> bytes:
    if hasattr(sys, "set_int_max_str_digits"):
        sys.set_int_max_str_digits(0)
    try:
        text = write(value, 0).encode(errors="backslashreplace")
    except UnwritableError as error:
        return f"<{error}>".encode()
    return text if len(text) <= MAX_LITERAL_BYTES else b"<a value too large to compare>"


def read_arguments(text: str, namespace: Namespace) -> Any:
    return eval(
        text,
        {
            "linked": lambda values: build_linked(namespace["ListNode"], values),
            "tree": lambda values: build_tree(namespace["TreeNode"], values),
            "inf": float("inf"),
            "nan": float("nan"),
        },
    )


def look_up(names: Namespace, name: str) -> Any:
    if not callable(names.get(name)):
        raise MissingNameError(name)
    return names[name]


def call_function(namespace: Namespace, name: str, arguments: str, changed: str) -> object:
    values = read_arguments(arguments, namespace)
    result = look_up(namespace, name)(*values)
    return values[int(changed)] if changed else result


def call_methods(namespace: Namespace, calls: str) -> list[bytes]:
    (name, values, _), *rest = read_arguments(calls, namespace)
    instance = look_up(namespace, name)(*values)
    results = []
    for name, values, has_result in rest:
        result = look_up({name: getattr(instance, name, None)}, name)(*values)
        if has_result:
            results.append(literal(result))  # At once: a later call may change it.
    return results


def peak_memory() -> int:
    """Of this process, or of the largest child that it has waited for."""
    parties = (resource.RUSAGE_SELF, resource.RUSAGE_CHILDREN)
    return max(resource.getrusage(party).ru_maxrss for party in parties)


def answer(program: CodeType, namespace: Namespace, request: list[str]) -> bytes:
    """Runs the learner's program afresh, and then the request."""
    kind, *fields = request
    if kind in ("function", "class"):
        namespace.update(ListNode=ListNode, TreeNode=TreeNode)
    exec(program, namespace)
    if kind == "function":
        return literal(call_function(namespace, *fields))
    if kind == "class":
        return b"[%s]" % b", ".join(call_methods(namespace, *fields))

    setup, expression = fields
    exec(compile(setup, "<case>", "exec", dont_inherit=True), namespace)
    value = eval(compile(f"({expression}\n)", "<case>", "eval", dont_inherit=True), namespace)
    return literal(bool(value) if kind == "truth" else value)
