"""What the frames show together: the loops that were under way, and the calls that repeat."""

from __future__ import annotations

import ast
from collections import Counter
from itertools import islice

from . import names, operands, values

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from .site import Facts, Site, Step

MAX_LOOPS = 8
MAX_SITES = 20
FIRST_CALLS = 3
BRANCHES = (ast.If, ast.IfExp, ast.BoolOp, ast.For, ast.While, ast.Try, ast.comprehension)


def place_of(step: Step) -> tuple[int, int]:
    return id(step[0].f_code), step[1]


def most_repeated(steps: list[Step]) -> Step:
    counts = Counter(map(place_of, steps))
    return max(steps, key=lambda step: counts[place_of(step)])


def loops(steps: list[Step], site_at: Callable[[Step], Site]) -> Facts:
    """As loop1, loop2 and so on, from the innermost outwards."""
    distinct = {place_of(step): step for step in steps}
    sites = map(site_at, islice(reversed(distinct.values()), MAX_SITES))
    running = ((site, loop) for site in sites for loop in site.loops)
    for number, (site, loop) in enumerate(islice(running, MAX_LOOPS), 1):
        for name, text in describe_loop(site, loop):
            yield f"loop{number}{name}", text


def describe_loop(site: Site, loop: ast.For | ast.While) -> Facts:
    source = site.source
    if isinstance(loop, ast.While):
        yield "", f"while {source.quote(loop.test)}"
        yield "_condition", source.quote(loop.test)
        parts: list[ast.AST] = [loop.test]
    else:
        yield "", f"for {source.quote(loop.target)} in {source.quote(loop.iter)}"
        parts = [loop.target, loop.iter]
    yield "_file", "" if source.is_program else source.file
    yield "_line", loop.lineno
    yield "_column", source.column(loop)

    body = list(names.own_nodes(loop))
    assigned = [n for n in body if isinstance(n, ast.Name) and isinstance(n.ctx, ast.Store)]
    yield "_variables", operands.listed(site, *parts) or operands.listed(site, *assigned)
    yield "_exits", sum(isinstance(node, (ast.Break, ast.Return, ast.Raise)) for node in body)
    yield "_reads", sum(isinstance(node, ast.Name) and node.id == "input" for node in body)
    for node in body:
        if isinstance(node, ast.ExceptHandler):
            yield "_catches", source.quote(node.type) if node.type else "everything"


def recursion(steps: list[Step], site_at: Callable[[Step], Site]) -> Facts:
    site = site_at(most_repeated(steps))
    code = site.frame.f_code
    calls = [step for step in steps if step[0].f_code is code]
    if len(calls) < FIRST_CALLS:
        return
    yield "recursive", code.co_name
    yield "depth", len(calls)
    yield "recursive_branches", sum(isinstance(n, BRANCHES) for n in names.own_nodes(site.scope))
    for number, step in enumerate(calls[:FIRST_CALLS], 1):
        yield f"call{number}", call_text(site_at(step))
    yield "previous_call", call_text(site_at(calls[-2]))
    yield "last_call", call_text(site_at(calls[-1]))

    between = steps[steps.index(calls[0]) + 1 : steps.index(calls[1])]
    partners = (step[0].f_code.co_name for step in between)
    yield "partner", next((name for name in partners if name.isidentifier()), "")


def call_text(site: Site) -> str:
    """With the values that its parameters have now."""
    code = site.frame.f_code
    parameters = [name for name in code.co_varnames[: code.co_argcount] if name != "self"]
    shown = (values.show(site.variable(name)) or "…" for name in parameters)
    return f"{code.co_name}({', '.join(shown)})"
