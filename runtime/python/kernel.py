"""Runs the learner's Python inside the sandbox; src/run/python.c is the other end.

The kernel is started ahead of need and waits on the channel. A request brings code and the three
streams to run it with. A program is run and the process ends; a cell or a trial is run and the
kernel waits for the next. Facts go back as records (src/run/channel.h), and Hone judges them.

Every run needs a kernel started for it, so little beyond built-in modules is imported here.
"""

from __future__ import annotations

import _ast
import _io
import _socket
import _thread
import atexit
import gc
import os
import sys
import time

TYPE_CHECKING = False
if TYPE_CHECKING:
    import signal
    from collections.abc import Callable
    from types import CodeType, FrameType, ModuleType

    from hone_meter import Meter
    from hone_recorder import Recorder
    from screen import Screen
else:
    import _signal as signal

    ModuleType = type(sys)

CHANNEL_FD = 99
LENGTH_DIGITS = 10
MAX_PICTURES = 20
MAX_PICTURE_BYTES = 8 << 20
MAX_NOTICES = 20
THREAD_WAIT_SECONDS = 0.5
MAX_VALUE_CHARACTERS = 20_000

RUNTIME = sys.path[0]
WORK = os.getcwd()
LIBRARY_PATH = [os.path.join(RUNTIME, "site"), *sys.path[1:]]


class Channel:
    """Requests from Hone, and records to it."""

    def __init__(self) -> None:
        os.set_inheritable(CHANNEL_FD, False)
        self.socket = _socket.socket(_socket.AF_UNIX, _socket.SOCK_STREAM, 0, CHANNEL_FD)
        self.owner = os.getpid()

    def is_ours(self) -> bool:
        """False in a child that the learner's code has forked."""
        return os.getpid() == self.owner

    def send(self, name: str, body: bytes = b"") -> None:
        if self.is_ours():
            self.socket.sendall(b"%s %d\n%s" % (name.encode(), len(body), body))

    def send_fields(self, name: str, *fields: str) -> None:
        text = "\0".join(field.replace("\0", "\\x00") for field in fields)
        self.send(name, text.encode(errors="backslashreplace"))

    def is_quiet(self) -> bool:
        try:
            self.socket.recv(1, _socket.MSG_PEEK | _socket.MSG_DONTWAIT)
        except BlockingIOError:
            return True
        return False

    def receive(self) -> tuple[list[str], list[int]]:
        """The next request's fields and descriptors. Exits if Hone has gone."""
        length, attached, _, _ = self.socket.recvmsg(LENGTH_DIGITS, _socket.CMSG_SPACE(12))
        if not attached:
            os._exit(0)
        body = bytearray()
        while len(body) < int(length):
            body += self.socket.recv(int(length) - len(body))
        return body.decode().split("\0")[:-1], memoryview(attached[0][2]).cast("i").tolist()


class Display:
    """What the modules in site/ see as `_hone`."""

    def __init__(self, channel: Channel) -> None:
        self.channel = channel
        self.callbacks: list[Callable[[], None]] = []
        self.reset()
        module = sys.modules["_hone"] = ModuleType("_hone")
        vars(module).update(show=self.show, notice=self.notice, after_run=self.callbacks.append)

    def reset(self) -> None:
        self.pictures = 0
        self.picture_bytes = 0
        self.notices: set[str] = set()

    def show(self, mime: str, data: bytes) -> None:
        self.pictures += 1
        self.picture_bytes += len(data)
        if self.pictures <= MAX_PICTURES and self.picture_bytes <= MAX_PICTURE_BYTES:
            self.channel.send(mime, data)
        else:
            self.notice(
                f"Some pictures were left out: one run can show {MAX_PICTURES}, "
                f"of {MAX_PICTURE_BYTES >> 20} MiB in all."
            )

    def notice(self, text: str) -> None:
        if text not in self.notices and len(self.notices) < MAX_NOTICES:
            self.notices.add(text)
            self.channel.send_fields("notice", text)

    def finish_run(self) -> None:
        for callback in self.callbacks:
            try:
                callback()
            except Exception as error:
                self.notice(f"A picture could not be drawn: {error}")
        self.reset()


def session_modules() -> dict[str, str]:
    """The files of the modules that were imported from the work folder, by name."""
    files = {
        name: vars(module).get("__file__")
        for name, module in list(sys.modules.items())
        if type(module) is ModuleType and name != "__main__"
    }
    return {n: f for n, f in files.items() if isinstance(f, str) and f.startswith(WORK + os.sep)}


class LibraryImports:
    """While this lasts, `import` finds the runtime and the library, not the learner's files."""

    def __enter__(self) -> None:
        self.hidden = {module: sys.modules.pop(module) for module in session_modules()}
        self.learners_path, sys.path = sys.path, [RUNTIME, *LIBRARY_PATH]

    def __exit__(self, *_exception: object) -> None:
        sys.path = self.learners_path
        for name in ("calls", "failure", "resource", "screen"):
            sys.modules.pop(name, None)  # The learner may want the name.
        sys.modules.update(self.hidden)


def attach_streams(descriptors: list[int]) -> None:
    for target, descriptor in enumerate(descriptors):
        if descriptor != target:  # It is, if the last cell closed that stream.
            os.dup2(descriptor, target)
            os.close(descriptor)
        os.set_inheritable(target, True)


def renew_streams(output_too: bool) -> None:
    """The last cell may have closed or replaced them, or left input unread."""
    reader = open(0, errors="replace", closefd=False)  # noqa: SIM115
    vars(sys).update(stdin=reader, __stdin__=reader)
    for descriptor, name in ((1, "stdout"), (2, "stderr")) if output_too else ():
        raw = _io.FileIO(descriptor, "w", closefd=False)
        writer = _io.TextIOWrapper(raw, errors="backslashreplace", write_through=True)
        vars(sys).update({name: writer, f"__{name}__": writer})


def read_input() -> bytes:
    return b"".join(iter(lambda: os.read(0, 1 << 16), b""))


def flush_streams(*others: _io._IOBase) -> None:
    for stream in (sys.stdout, sys.stderr, *others):
        try:  # noqa: SIM105
            stream.flush()
        except Exception:
            pass  # The learner has closed or replaced it.


def new_module(name: str = "__main__") -> dict[str, object]:
    module = sys.modules[name] = ModuleType(name)
    vars(module)["__builtins__"] = sys.modules["builtins"]
    return vars(module)


def has_finalizers() -> bool:
    """Whether anything that the program made, such as an open file, has work to do when freed."""
    return any(hasattr(kind, "__del__") for kind in set(map(type, gc.get_objects())))


def exit_status(request: SystemExit) -> int:
    if request.code is None or isinstance(request.code, int):
        return (request.code or 0) & 0xFF
    print(request.code, file=sys.stderr)
    return 1


def ignore_signal(_number: int, _frame: object) -> None:
    """Unlike SIG_IGN, this is not inherited by the learner's subprocesses."""


# A forked child has nothing to report, and its parent may count on SIGTERM acting at once. So the
# signal is held over a fork, until the child has dropped our handler. These are no methods, since
# Python 3.9 crashes as it exits if a fork hook still holds the channel.
holding_threads: set[int] = set()


def hold_termination() -> None:
    if signal.SIGTERM not in signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGTERM]):
        holding_threads.add(_thread.get_ident())


def release_termination() -> None:
    if _thread.get_ident() in holding_threads:
        holding_threads.remove(_thread.get_ident())
        signal.pthread_sigmask(signal.SIG_UNBLOCK, [signal.SIGTERM])


def end_quietly() -> None:
    if getattr(signal.getsignal(signal.SIGTERM), "__func__", None) is Kernel.report_and_end:
        signal.signal(signal.SIGTERM, signal.SIG_DFL)
    release_termination()


class Kernel:
    def __init__(self) -> None:
        self.channel = Channel()
        self.display = Display(self.channel)
        self.own_module = sys.modules["__main__"]  # Replacing it would otherwise free it.
        self.namespace = new_module()
        self.cells_run = 0
        self.threads_left = 0
        self.module_versions: dict[str, tuple[int, int]] = {}
        self.calls: ModuleType | None = None
        self.screen: Screen | None = None
        self.recorder: Recorder | None = None
        self.meter: Meter | None = None
        self.program: CodeType | None = None  # An interpreter's trials are all of one program.
        self.running = ("", "")  # The name and source of the latest code.
        self.wants_facts = False
        sys.path[:] = [WORK, *LIBRARY_PATH]

    def serve(self) -> None:
        # The first compilation sets up tables, which is better done before anybody is waiting.
        exec(compile("print(end='')", "<warm-up>", "exec"), {})
        signal.signal(signal.SIGINT, ignore_signal)
        os.register_at_fork(
            before=hold_termination, after_in_parent=release_termination, after_in_child=end_quietly
        )
        if self.channel.is_quiet():
            self.load_calls()
        modes = {
            "program": self.run_program,
            "cell": self.run_cell,
            "trial": self.run_trial,
            "call": self.run_call,
            "screen": self.run_screen,
            "measure": self.run_measure,
        }
        while True:
            (mode, purpose, name, source, *arguments), streams = self.channel.receive()
            purpose, *limits = purpose.split()
            self.wants_facts = purpose != "experiment"
            attach_streams(streams)
            renew_streams(output_too=mode in ("cell", "call"))
            sys.argv = [name, *arguments]
            source = source.removeprefix("\ufeff")
            if purpose == "record":
                self.load_recorder(list(map(int, limits)), name, source)
            modes[mode](name, source)

    def load_calls(self) -> ModuleType:
        if not self.calls:
            with LibraryImports():
                self.calls = __import__("calls")
        return self.calls

    def load_recorder(self, limits: list[int], name: str, source: str) -> None:
        calls = self.load_calls()
        with LibraryImports():
            from hone_recorder import Recorder
        self.recorder = Recorder(self.channel.send, limits, name, source, calls.earlier_cells())
        vars(calls)["onlooker"] = self.recorder

    def compiled(self, name: str, source: str) -> CodeType:
        self.program = self.program or compile(source, name, "exec", dont_inherit=True)
        return self.program

    def run_trial(self, name: str, source: str) -> None:
        """A program can end in many ways and leave anything behind, so each has a process."""
        calls = self.load_calls()
        gc.freeze()
        try:  # noqa: SIM105
            self.compiled(name, source)
        except Exception:
            pass  # The child will meet it again, and report it.
        child = os.fork()
        if child == 0:
            self.channel.owner = os.getpid()
            writer = open(1, "w", errors="backslashreplace", closefd=False)  # noqa: SIM115
            vars(sys).update(stdout=writer, __stdout__=writer)
            self.run_program(name, source)
        self.channel.send("status", b"%d" % os.waitpid(child, 0)[1])
        self.channel.send("peak", b"%d" % calls.peak_memory())
        self.channel.send("done")

    def run_call(self, name: str, source: str) -> None:
        """Forking would cost ten times what a call does, so this gets only a new namespace."""
        calls, request = self.load_calls(), read_input()
        for module in session_modules():
            del sys.modules[module]
        namespace = new_module("solution")
        namespace["__file__"] = os.path.join(WORK, name)
        if self.recorder:
            self.recorder.take_globals(namespace)

        def call() -> None:
            try:
                answer = calls.answer(self.compiled(name, source), namespace, request)
            except calls.MissingNameError as error:
                self.channel.send_fields("missing", str(error))
            else:
                self.channel.send("value", answer)

        status = self.execute(source, name, call)
        if not self.channel.is_ours():
            os._exit(status)
        self.channel.send("peak", b"%d" % calls.peak_memory())
        self.channel.send("done", b"%d" % status)

    def run_screen(self, name: str, _source: str) -> None:
        if not self.screen:
            calls = self.load_calls()
            with LibraryImports():
                self.screen = __import__("screen").Screen(calls, new_module)
        screen, request = self.screen, read_input()
        status = self.execute("", name, lambda: screen.serve(name, request))
        if not self.channel.is_ours():
            os._exit(status)
        self.channel.send("done", b"%d" % status)

    def run_measure(self, name: str, source: str) -> None:
        if not self.meter:
            calls = self.load_calls()
            with LibraryImports():
                self.meter = __import__("hone_meter").Meter(calls, self.channel, new_module)
        meter, request, server = self.meter, read_input(), os.getpid()
        status = self.execute(source, name, lambda: meter.serve(name, source, request))
        if os.getpid() != server:
            os._exit(status)
        self.channel.send("done", b"%d" % status)

    def run_program(self, name: str, source: str) -> None:
        gc.freeze()  # All that exists so far is hidden from the collector and has_finalizers.
        self.namespace = new_module()
        self.namespace["__file__"] = os.path.join(WORK, name)
        modules_before = len(sys.modules)

        def run() -> None:
            if self.calls:  # It is a trial, or is recorded.
                self.calls.run_earlier_cells(self.namespace)
            program = self.compiled(name, source)
            if self.recorder:
                self.recorder.take_globals(self.namespace)
                with self.recorder:
                    exec(program, self.namespace)
            else:
                exec(program, self.namespace)

        status = self.execute(source, name, run)
        # Taking the interpreter down costs more than a short program does, and can be skipped
        # when no program could tell the difference.
        if len(sys.modules) != modules_before or _thread._count() or has_finalizers():
            self.namespace = {}  # Or the program's objects would never be finalised.
            sys.exit(status)
        atexit._run_exitfuncs()
        flush_streams()
        os._exit(status)

    def run_cell(self, _name: str, source: str) -> None:
        if self.cells_run == 0:
            let_reload_revive_modules()
            gc.freeze()
        self.cells_run += 1
        name = f"<cell {self.cells_run}>"
        lines = [line + "\n" for line in source.replace("\r\n", "\n").split("\n")]
        with LibraryImports():
            import linecache
        linecache.cache[name] = (len(source), None, lines, name)
        self.forget_edited_modules()

        status = self.execute(source, name, lambda: self.evaluate(*compile_cell(source, name)))
        if not self.channel.is_ours():
            os._exit(status)
        if status == 0:
            self.settle_threads()
        # Files are collected after each cell, and a beginner's are often still open.
        flush_streams(*[o for o in gc.get_objects() if _io._IOBase in type(o).__mro__])
        self.module_versions = file_versions(session_modules())
        attach_streams([os.open(os.devnull, os.O_RDWR) for _ in range(3)])
        self.channel.send("done", b"%d" % status)

    def settle_threads(self) -> None:
        """Gives new threads a moment to finish, since the process is frozen between cells."""
        deadline = time.monotonic() + THREAD_WAIT_SECONDS
        while _thread._count() > self.threads_left and time.monotonic() < deadline:
            time.sleep(0.005)
        if _thread._count() > self.threads_left:
            self.channel.send_fields(
                "notice",
                "A thread is still running, and is paused until the next cell runs. "
                "Call its `join()` to wait for it here.",
            )
        self.threads_left = _thread._count()

    def forget_edited_modules(self) -> None:
        """Makes the next `import` read the session's files again, if any has been edited."""
        for folder in list(sys.path_importer_cache):
            if (folder + os.sep).startswith(WORK + os.sep):
                del sys.path_importer_cache[folder]
        modules = session_modules()
        if file_versions(modules) != self.module_versions:
            for name in modules:
                del sys.modules[name]

    def execute(self, source: str, name: str, action: Callable[[], None]) -> int:
        """Does what runs the learner's code, and reports how it went. Returns the exit status."""
        status = 0
        known_modules = set(sys.modules)
        files_used: set[str] = set()
        self.running = (name, source)
        if self.wants_facts and signal.getsignal(signal.SIGTERM) == signal.SIG_DFL:
            signal.signal(signal.SIGTERM, self.report_and_end)
        try:
            try:
                signal.signal(signal.SIGINT, signal.default_int_handler)
                self.channel.send("started")
                action()
            finally:
                signal.signal(signal.SIGINT, ignore_signal)
                if self.recorder:
                    self.recorder.finish()
        except SystemExit as request:
            status = exit_status(request)
        except BaseException as error:
            status = 1
            files_used = self.report_exception(error)
        if len(sys.modules) != len(known_modules):
            files_used |= {f for m, f in session_modules().items() if m not in known_modules}
        self.report_clashes(files_used | files_imported_by(source))
        self.display.finish_run()
        flush_streams()
        return status

    def evaluate(self, statements: CodeType, expression: CodeType | None) -> None:
        exec(statements, self.namespace)
        value = eval(expression, self.namespace) if expression else None
        if value is not None:
            text = repr(value)
            cut = " …" if len(text) > MAX_VALUE_CHARACTERS else ""
            self.channel.send_fields("value", text[:MAX_VALUE_CHARACTERS] + cut)

    def report_exception(self, error: BaseException) -> set[str]:
        """Returns the files that the exception passed through."""
        name, source = self.running
        with LibraryImports():
            import failure

            fields = failure.describe(error, name, WORK, RUNTIME)
            self.channel.send_fields("exception", *fields)
            if not self.channel.is_ours():
                print(fields[-1], end="", file=sys.stderr)
            elif self.wants_facts:
                self.channel.send_fields("facts", *failure.facts(error, name, source, WORK))
            return failure.files_on_the_way(error)

    def report_and_end(self, number: int, frame: FrameType | None) -> None:
        """Says where the program was. Unlike an exception, this passes every `except`."""
        try:
            signal.signal(number, signal.SIG_DFL)
            if self.recorder:
                self.recorder.finish()
            with LibraryImports():
                import failure
            if error := failure.interruption(frame, self.running[0], WORK):
                self.report_exception(error)
        finally:
            os.kill(os.getpid(), number)

    def report_clashes(self, files: set[str]) -> None:
        """Names those of the learner's modules that stand in the way of a library's."""
        finder = sys.modules["_frozen_importlib_external"].PathFinder
        for folder, file in sorted(map(os.path.split, files)):
            module = file.removesuffix(".py")
            if folder == WORK and finder.find_spec(module, LIBRARY_PATH):
                self.channel.send_fields("module_clash", module)


def files_imported_by(source: str) -> set[str]:
    """Roughly. Such a file may never be loaded, if the library's module was there first."""
    words = source.replace(",", " ").replace(";", " ").split()
    named = {name for word, name in zip(words, words[1:]) if word in ("import", "from")}
    return set(filter(os.path.exists, (f"{WORK}{os.sep}{module}.py" for module in named)))


def is_followed_by_semicolon(statement: _ast.stmt, source: str) -> bool:
    line = source.encode().splitlines()[(statement.end_lineno or 0) - 1]
    return line[statement.end_col_offset :].lstrip().startswith(b";")


def compile_cell(source: str, name: str) -> tuple[CodeType, CodeType | None]:
    """The cell's statements, and its last expression unless a semicolon hides it."""
    tree = compile(source, name, "exec", _ast.PyCF_ONLY_AST, dont_inherit=True)
    assert isinstance(tree, _ast.Module)
    expression = None
    last = tree.body[-1] if tree.body else None
    if isinstance(last, _ast.Expr) and not is_followed_by_semicolon(last, source):
        tree.body.pop()
        expression = compile(_ast.Expression(last.value), name, "eval", dont_inherit=True)
    return compile(tree, name, "exec", dont_inherit=True), expression


def let_reload_revive_modules() -> None:
    """`importlib.reload` would refuse a module that was forgotten because it had been edited."""
    with LibraryImports():
        import importlib
    strict_reload = importlib.reload

    def reload(module: ModuleType) -> ModuleType:
        sys.modules[module.__name__] = module
        return strict_reload(module)

    importlib.reload = reload


def file_versions(modules: dict[str, str]) -> dict[str, tuple[int, int]]:
    statuses = {name: os.stat(file) for name, file in modules.items() if os.path.exists(file)}
    return {name: (status.st_ino, status.st_ctime_ns) for name, status in statuses.items()}


if __name__ == "__main__":
    Kernel().serve()
