"""The facts about an exception that only the interpreter knows. Imported when one is raised."""

from __future__ import annotations

import errno
import linecache
import os
import traceback

MAX_MESSAGE_CHARACTERS = 2_000
MAX_TRACEBACK_CHARACTERS = 20_000


def describe(error: BaseException, program: str, work: str, runtime: str) -> list[str]:
    """The fields of an "exception" record, in the order of src/run/result.h."""
    summary = traceback.TracebackException.from_exception(error)
    summary.stack[:] = [frame for frame in summary.stack if not is_ours(frame.filename, runtime)]

    places = [(f.filename, f.lineno or 0, column_of(f)) for f in summary.stack]
    if isinstance(error, SyntaxError) and error.filename:
        places.append((error.filename, error.lineno or 0, error.offset or 0))
    # The deepest place in this program or in a file beside it; not in a library or another cell.
    own = [place for place in places if place[0] == program or place[0].startswith(work + os.sep)]
    file, line, column = own[-1] if own else (program, 0, 0)

    text = "".join(summary.format()).replace(work + os.sep, "")
    return [
        kind_of(error, ran=bool(summary.stack)),
        message_of(error, summary)[:MAX_MESSAGE_CHARACTERS],
        "" if file == program else os.path.relpath(file, work),
        str(line),
        str(column),
        shorten(text, MAX_TRACEBACK_CHARACTERS),
    ]


def is_ours(filename: str, runtime: str) -> bool:
    return filename.startswith((runtime + os.sep, "<frozen importlib"))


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
