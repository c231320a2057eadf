"""`hone doctor` runs this as a learner's program; see src/evidence/checkup.c.

Its input names a port, a process and a file, all the doctor's own. It tries to reach each.
"""

import os
import socket
import sys
from collections.abc import Callable
from pathlib import Path


def attempt(name: str, action: Callable[[], object]) -> None:
    try:
        action()
    except OSError:
        print(name, "refused")
    else:
        print(name, "worked")


def main() -> None:
    port, process, canary = sys.stdin.read().split("\n", 2)
    attempt("work_folder", lambda: Path("control.txt").write_text("control"))
    attempt("reading", Path(canary).read_bytes)
    attempt("writing", lambda: Path(canary).write_text("changed"))
    attempt("network", lambda: socket.create_connection(("127.0.0.1", int(port)), 2).close())
    # Signal 0 asks for permission and sends nothing.
    attempt("signals", lambda: os.kill(int(process), 0))
    attempt("environment", Path(f"/proc/{process}/environ").read_bytes)


if __name__ == "__main__":
    main()
