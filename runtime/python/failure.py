"""Reports an exception. Imported when one is raised."""

from __future__ import annotations

import errno
import linecache
import os
import traceback
from collections import Counter
from types import TracebackType

TYPE_CHECKING = False
if TYPE_CHECKING:
    from types import FrameType
    from typing import Any

    from hone_facts.site import Step

MAX_MESSAGE_CHARACTERS = 2_000
MAX_TRACEBACK_CHARACTERS = 20_000
MAX_CHAINED_EXCEPTIONS = 20
MAX_SHOWN_REPEATS = 2
MAX_STEPS = 5_000


class FoldedStack(traceback.StackSummary):
    """Python folds only a line that calls itself. This folds any recursion."""

    def format(self, **_options: Any) -> list[str]:
        seen: Counter[tuple[str, int | None]] = Counter()
        lines: list[str] = []
        folded: list[str] = []
        for frame in self:
            seen[frame.filename, frame.lineno] += 1
            if seen[frame.filename, frame.lineno] > MAX_SHOWN_REPEATS and frame is not self[-1]:
                folded.append(frame.name)
                continue
            if folded:
                calls = "1 more call" if len(folded) == 1 else f"{len(folded)} more calls"
                lines.append(f"  [{calls} of {' and '.join(dict.fromkeys(folded))}]\n")
                folded = []
            lines += traceback.StackSummary.from_list([frame]).format()
        return lines


def describe(error: BaseException, program: str, work: str, runtime: str) -> list[str]:
    """The fields of an "exception" record, in the order of src/run/result.h."""
    summary = traceback.TracebackException.from_exception(error)
    ran = any(not is_ours(frame.filename, runtime) for frame in summary.stack)
    hide_frames(summary, program, work)

    places = [(f.filename, f.lineno or 0, column_of(f)) for f in summary.stack]
    if isinstance(error, SyntaxError) and error.filename:
        places.append((error.filename, error.lineno or 0, error.offset or 0))
    # The deepest place in this program or in a file beside it; not in a library or another cell.
    own = [place for place in places if is_at_hand(place[0], program, work)]
    if isinstance(error, RecursionError):
        own = [place for place, _ in Counter(own).most_common(1)]  # Any line can be the last straw.
    file, line, column = own[-1] if own else (program, 0, 0)

    text = "".join(summary.format()).replace(work + os.sep, "")
    return [
        kind_of(error, ran),
        message_of(error, summary)[:MAX_MESSAGE_CHARACTERS],
        "" if file == program else os.path.relpath(file, work),
        str(line),
        str(column),
        shorten(text, MAX_TRACEBACK_CHARACTERS),
    ]


def facts(error: BaseException, program: str, source: str, work: str) -> list[str]:
    """The fields of a "facts" record. There are none for code that could not be read."""

    def source_of(file: str) -> str:
        return source if file == program else "".join(linecache.getlines(file))

    try:
        if isinstance(error, SyntaxError) and is_learners(error.filename or "", program, work):
            return []
        steps = learners_steps(error, program, work)
        if not steps:
            return []
        import hone_facts

        found = hone_facts.gather(error, steps, source_of, program)
        return [text.removeprefix(work + os.sep) for text in found]
    except Exception:
        return []  # The error has been reported, and is explained with less.


def learners_steps(error: BaseException, program: str, work: str) -> list[Step]:
    steps: list[Step] = []
    entry = error.__traceback__
    while entry and len(steps) < MAX_STEPS:
        frame = entry.tb_frame
        if is_learners(frame.f_code.co_filename, program, work):
            line = max(entry.tb_lineno or 0, 0) or line_before(frame, entry.tb_lasti)
            steps.append((frame, entry.tb_lasti, line))
        entry = entry.tb_next
    return steps


def line_before(frame: FrameType, offset: int) -> int:
    """From 3.10 the jump back to the top of a loop may belong to no line."""
    spans: Any = getattr(frame.f_code, "co_lines", list)()
    return [0, *(line for start, _, line in spans if line and start <= offset)][-1]


def interruption(frame: FrameType | None, program: str, work: str) -> KeyboardInterrupt | None:
    """What Ctrl-C would have raised in this frame, unless none of the learner's code is running."""
    entry = None
    while frame:
        line = frame.f_lineno or line_before(frame, frame.f_lasti)
        entry, frame = TracebackType(entry, frame, frame.f_lasti, line), frame.f_back
    error = KeyboardInterrupt().with_traceback(entry)
    return error if learners_steps(error, program, work) else None


def hide_frames(first: traceback.TracebackException, program: str, work: str) -> None:
    """Leaves the learner's own, in this exception and in those that led to it."""
    summary: traceback.TracebackException | None = first
    for _ in range(MAX_CHAINED_EXCEPTIONS):
        if summary is None:
            break
        own = [frame for frame in summary.stack if is_learners(frame.filename, program, work)]
        summary.stack = FoldedStack(own)
        summary = summary.__cause__ or summary.__context__


def is_ours(filename: str, runtime: str) -> bool:
    return filename.startswith((runtime + os.sep, "<frozen importlib"))


def is_at_hand(filename: str, program: str, work: str) -> bool:
    return filename == program or filename.startswith(work + os.sep)


def is_learners(filename: str, program: str, work: str) -> bool:
    return is_at_hand(filename, program, work) or filename.startswith("<cell ")


def column_of(frame: traceback.FrameSummary) -> int:
    """In characters from 1. Python counts bytes from 0, and before 3.11 does not say."""
    offset: int | None = getattr(frame, "colno", None)
    if offset is None or frame.lineno is None:
        return 0
    before = linecache.getline(frame.filename, frame.lineno).encode()[:offset]
    return len(before.decode(errors="replace")) + 1


def kind_of(error: BaseException, ran: bool) -> str:
    if isinstance(error, SyntaxError) and not ran:
        return "syntax"
    if isinstance(error, MemoryError):
        return "memory"
    if isinstance(error, OSError) and error.errno == errno.EFBIG:
        return "file_size"
    return ""


def message_of(error: BaseException, summary: traceback.TracebackException) -> str:
    text = str(error.msg) if isinstance(error, SyntaxError) else str(summary)
    return f"{type(error).__name__}: {text}" if text else type(error).__name__


def shorten(text: str, limit: int) -> str:
    if len(text) <= limit:
        return text
    return f"{text[: limit // 2]}\n[… cut …]\n{text[-limit // 2 :]}"


def files_on_the_way(error: BaseException) -> set[str]:
    return {frame.f_code.co_filename for frame, _ in traceback.walk_tb(error.__traceback__)}
