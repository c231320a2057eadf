"""Makes one case's calls to the learner's code, and writes what came back as a literal.

The request comes from src/grade/harness_python.c, and src/content/value_parse.c reads the literal.
What the case expects never comes here.
"""

from __future__ import annotations

import _ast
import builtins
import io
import marshal
import os
import resource
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable
    from types import CodeType
    from typing import Any

    Namespace = dict[str, Any]
    Call = tuple[str, tuple[Any, ...], int, int]  # name, arguments, has_nodes, detail

MAX_DEPTH = 90
MAX_NODES = 1_000_000
MAX_LITERAL_BYTES = 8 << 20
EARLIER_CELLS = os.path.abspath("\\earlier-cells")  # As in src/run/runner.h.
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


class Onlooker:
    """Is entered for each call that a case makes. The kernel puts its recorder here."""

    def __enter__(self) -> None:
        pass

    def __exit__(self, *_exception: object) -> None:
        pass


onlooker = Onlooker()


def build_node(node_class: Any, value: int, link_count: int) -> Any:
    try:
        return node_class(value)
    except TypeError:  # The learner's own class has no defaults for its links.
        return node_class(value, *[None] * link_count)


def build_linked(node_class: object, values: list[int]) -> object:
    nodes = [build_node(node_class, value, 1) for value in values]
    for node, following in zip(nodes, nodes[1:]):
        node.next = following
    return nodes[0]


def build_tree(node_class: object, values: list[int | None]) -> object:
    nodes = [None if value is None else build_node(node_class, value, 2) for value in values]
    children = iter(nodes[1:])
    for node in nodes:
        if node is not None:
            node.left, node.right = next(children, None), next(children, None)
    return nodes[0]


def build_nodes(value: Any, namespace: Namespace) -> Any:
    """Puts nodes where src/grade/marshal.c has left a mark for them."""
    if isinstance(value, tuple) and value[:1] == (...,):
        build, name = (build_tree, "TreeNode") if value[1] else (build_linked, "ListNode")
        return build(namespace[name], value[2])
    if isinstance(value, dict):
        return {key: build_nodes(item, namespace) for key, item in value.items()}
    if isinstance(value, (list, tuple)):
        return type(value)(build_nodes(item, namespace) for item in value)
    return value


def node_values(first: object, links: tuple[str, ...]) -> list[object]:
    """Level by level, with None for each link that leads nowhere."""
    nodes: list[Any] = [first]
    seen: set[int] = set()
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
            return str(kind.__repr__(value))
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
    if module == "builtins" and name in ("dict_keys", "dict_items"):
        return f"{{{write_items(value, depth)}}}" if value else "set()"
    if isinstance(value, bytearray):
        return repr(bytes(value))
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


def look_up(names: Namespace, name: str) -> Any:
    if not callable(names.get(name)):
        raise MissingNameError(name)
    return names[name]


def arguments_of(call: Call, namespace: Namespace) -> Any:
    return build_nodes(call[1], namespace) if call[2] else call[1]


def call_function(namespace: Namespace, call: Call) -> object:
    """The call's detail is the index of the argument that it changes, or -1."""
    arguments = arguments_of(call, namespace)
    with onlooker:
        result = look_up(namespace, call[0])(*arguments)
    return arguments[call[3]] if call[3] >= 0 else result


def call_methods(namespace: Namespace, constructor: Call, *calls: Call) -> list[bytes]:
    """A call's detail is whether it has a result."""
    instance = call_function(namespace, (*constructor[:3], -1))
    results = []
    for call in calls:
        method = look_up({call[0]: getattr(instance, call[0], None)}, call[0])
        arguments = arguments_of(call, namespace)
        with onlooker:
            result = method(*arguments)
        if call[3]:
            results.append(literal(result))  # At once: a later call may change it.
    return results


def with_builtins_back(namespace: Namespace, test: str, task: str) -> Namespace:
    """A test that calls `sum` means the built-in, unless the task is to write that function."""
    hidden = {
        name: vars(builtins)[name]
        for name in namespace.keys() & vars(builtins).keys()
        if f"{name}(" in test and not (callable(namespace[name]) and name in task)
    }
    return {**namespace, **hidden} if hidden else namespace


def honest(value: Any) -> Any:
    """Fails the assertion on a value that claims to equal anything."""
    for item in value if type(value) in (list, tuple) else [value]:
        try:
            equals_anything = (item == object()) is True
        except Exception:
            equals_anything = False
        assert not equals_anything
    return value


def guard_comparisons(node: _ast.AST) -> None:
    """For a test that is judged in here: has `honest` look at both sides of `==` and `in`."""
    for field in vars(node).values():
        for child in field if isinstance(field, list) else [field]:
            if isinstance(child, _ast.AST):
                guard_comparisons(child)
    if isinstance(node, _ast.Compare) and isinstance(node.ops[0], (_ast.Eq, _ast.In)):
        place: Any = {"lineno": node.lineno, "col_offset": 0}
        guard = _ast.Name("_honest", _ast.Load(), **place)
        node.left = _ast.Call(guard, [node.left], [], **place)
        node.comparators = [_ast.Call(guard, [side], [], **place) for side in node.comparators]


def run_test(namespace: Namespace, kind: str, setup: str, expression: str, task: str) -> object:
    namespace = with_builtins_back(namespace, setup + expression, task)
    code: Any = setup
    if kind == "statement":
        code = compile(setup, "<case>", "exec", _ast.PyCF_ONLY_AST, dont_inherit=True)
        guard_comparisons(code)
        namespace["_honest"] = honest
    with onlooker:
        exec(compile(code, "<case>", "exec", dont_inherit=True), namespace)
        value = eval(compile(f"({expression}\n)", "<case>", "eval", dont_inherit=True), namespace)
    return bool(value) if kind == "truth" else value


def peak_memory() -> int:
    """Of this process, or of the largest child that it has waited for."""
    parties = (resource.RUSAGE_SELF, resource.RUSAGE_CHILDREN)
    return max(resource.getrusage(party).ru_maxrss for party in parties)


def earlier_cells() -> str:
    """Statements, with a form feed after each."""
    if not os.path.exists(EARLIER_CELLS):
        return ""
    with open(EARLIER_CELLS, encoding="utf-8") as file:
        return file.read()


def run_earlier_cells(namespace: Namespace) -> None:
    """Prepares what a notebook's cell needs of those before it, in silence and with no input.

    A statement that fails is passed over. If it mattered, the cell will miss a name.
    """
    source, margin = earlier_cells(), ""
    if not source:
        return
    streams = sys.stdin, sys.stdout
    sys.stdin, sys.stdout = io.StringIO(), io.StringIO()
    try:
        for statement in source.split("\f"):
            try:
                code = compile(margin + statement, "<earlier cell>", "exec", dont_inherit=True)
                exec(code, namespace)
            except (Exception, SystemExit):
                pass
            margin += "\n" * statement.count("\n")  # So that no two have the same line.
    finally:
        sys.stdin, sys.stdout = streams


def answer(program: CodeType, namespace: Namespace, request: bytes) -> bytes:
    """Runs the learner's program afresh, and then the request."""
    kind, *fields = marshal.loads(request)
    if kind in ("function", "class"):
        namespace.update(ListNode=ListNode, TreeNode=TreeNode)
    run_earlier_cells(namespace)
    early_end = None
    try:
        exec(program, namespace)
    except (EOFError, SystemExit) as end:
        early_end = end  # Below the function, the learner tries it out with input(), or exits.

    try:
        if kind == "class":
            return b"[%s]" % b", ".join(call_methods(namespace, *fields))
        if kind == "function":
            return literal(call_function(namespace, *fields))
        return literal(run_test(namespace, kind, *fields))
    except (MissingNameError, NameError):
        if early_end:
            raise early_end from None
        raise
