"""Runs many edited programs on one input, each for a bounded number of lines.

src/evidence/repair/screen_python.c is the other end. The programs share this process, so one can
spoil another's run. That costs at most a repair: whatever passes here is graded again.
"""

from __future__ import annotations

import io
import marshal
import os
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    import signal
    from collections.abc import Callable
    from types import CodeType, FrameType, ModuleType
    from typing import Any

    Tracer = Callable[[FrameType, str, Any], Any]
else:
    import _signal as signal

MAX_COMPILED = 2_000
MAX_OUTPUT_BYTES = 400_000

# For work that takes no lines, such as a list that doubles. The signal ends the process. A traced
# run is the first, and may have a library to load.
CPU_SECONDS = 0.1
TRACED_CPU_SECONDS = 2.0


class OutOfSteps(BaseException):
    """Not an Exception, which the learner's code is more likely to catch."""


class Output(io.BytesIO):
    def close(self) -> None:
        """It is read after the program's own wrappers are gone."""


def counter(file: str, steps: int) -> Tracer:
    def on_line(_frame: FrameType, _event: str, _argument: object) -> Tracer:
        nonlocal steps
        steps -= 1
        if steps < 0:
            raise OutOfSteps
        return on_line

    return lambda frame, _event, _argument: on_line if frame.f_code.co_filename == file else None


def marker(file: str, steps: int, marks: int, output: Output) -> Tracer:
    """Also writes the marks of src/evidence/repair/trace.h: that many, and then one for a line."""
    marked: set[int] = set()

    def on_call(frame: FrameType, _event: str, _argument: object) -> Tracer | None:
        previous = 0

        def on_line(frame: FrameType, event: str, _argument: object) -> Tracer:
            nonlocal steps, marks, previous
            if previous:
                output.write(b"\1%d\3" % previous)
            if event == "line":
                steps, marks = steps - 1, marks - 1
                if steps < 0:
                    raise OutOfSteps
                previous = frame.f_lineno if marks >= 0 or frame.f_lineno not in marked else 0
                if previous:
                    marked.add(previous)
                    output.write(b"\1%d\2" % previous)
            return on_line

        return on_line if frame.f_code.co_filename == file else None

    return on_call


class Screen:
    def __init__(self, calls: ModuleType, new_namespace: Callable[[str], dict[str, Any]]) -> None:
        self.calls = calls
        self.new_namespace = new_namespace
        self.compiled: dict[str, CodeType] = {}
        self.input = os.open(os.environ["TMPDIR"] + "/input", os.O_RDWR | os.O_CREAT)
        self.nowhere = os.open(os.devnull, os.O_RDWR)

    def serve(self, file: str, request: bytes) -> None:
        is_program, given, steps, marks, sources = marshal.loads(request)
        if len(self.compiled) > MAX_COMPILED:
            self.compiled.clear()
        if is_program:
            os.ftruncate(self.input, 0)
            os.pwrite(self.input, given, 0)
        with open(os.dup(1), "wb") as reply:
            os.dup2(self.nowhere, 1)
            os.dup2(self.nowhere, 2)
            for source in sources:
                output = Output()
                tracer = marker(file, steps, marks, output) if marks else counter(file, steps)
                self.open_streams(is_program, output)
                signal.setitimer(signal.ITIMER_PROF, TRACED_CPU_SECONDS if marks else CPU_SECONDS)
                ending, value = self.run(file, source, None if is_program else given, tracer)
                signal.setitimer(signal.ITIMER_PROF, 0)
                printed = output.getvalue()[:MAX_OUTPUT_BYTES]
                reply.write(b"%s %d %d\n%s%s" % (ending, len(value), len(printed), value, printed))
                reply.flush()

    def open_streams(self, is_program: bool, output: Output) -> None:
        sys.stdout = io.TextIOWrapper(output, "utf-8", "backslashreplace", write_through=True)
        if is_program:
            os.dup2(self.input, 0)
            os.lseek(0, 0, os.SEEK_SET)
            sys.stdin = open(0, errors="replace", closefd=False)  # noqa: SIM115

    def run(
        self, file: str, source: str, call: bytes | None, tracer: Tracer
    ) -> tuple[bytes, bytes]:
        """How it ended (it returned, ran out of time, or raised an error), and the call's value."""
        namespace = self.new_namespace("solution" if call else "__main__")
        try:
            if source not in self.compiled:
                self.compiled[source] = compile(source, file, "exec", dont_inherit=True)
            sys.settrace(tracer)
            if call:
                return b"r", self.calls.answer(self.compiled[source], namespace, call)
            self.calls.run_earlier_cells(namespace)
            exec(self.compiled[source], namespace)
        except KeyboardInterrupt:
            raise
        except OutOfSteps:
            return b"t", b""
        except BaseException as error:
            if call or not isinstance(error, SystemExit) or error.code:
                return b"e", b""
        finally:
            sys.settrace(None)
        return b"r", b""
