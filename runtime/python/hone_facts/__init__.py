"""What the interpreter knew when a program failed, as named texts. src/evidence/python/ draws the
conclusions, and content/explanations/python-facts.md lists the names.

Nothing in this package may run the learner's code or change its data. `values` says how.
"""

from __future__ import annotations

from . import names, operands, stack
from .site import Site, Source

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator

    from .site import Facts, Step


def gather(
    error: BaseException, steps: list[Step], source_of: Callable[[str], str], program: str
) -> list[str]:
    """Names and texts in turn. `steps` are the learner's frames, the outermost first."""

    def site_at(step: Step) -> Site:
        file = step[0].f_code.co_filename
        return Site(step, Source.of(source_of(file), file, program))

    fields: list[str] = []
    for facts in inquiries(error, steps, site_at):
        try:
            for name, text in facts:
                fields += (name, str(text))
        except Exception:
            continue  # What was found before the fault is still true.
    return fields


def inquiries(
    error: BaseException, steps: list[Step], site_at: Callable[[Step], Site]
) -> Iterator[Facts]:
    kind = type(error)
    if kind is KeyboardInterrupt or kind is MemoryError:
        yield stack.loops(steps, site_at)
    if kind is KeyboardInterrupt or kind is RecursionError:
        yield stack.recursion(steps, site_at)

    site = site_at(stack.most_repeated(steps) if kind is RecursionError else steps[-1])
    yield site.whereabouts()
    if kind is NameError or kind is UnboundLocalError:
        yield names.unknown_name(site, error)
    yield operands.failed_operation(site)
