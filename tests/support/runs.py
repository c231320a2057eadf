"""Programs that several tests run, and ways to read the result."""

import json

HELLO = {
    "python": 'print("hello")\n',
    "c": '#include <stdio.h>\nint main(void) { puts("hello"); }\n',
    "cpp": '#include <cstdio>\nint main() { std::puts("hello"); }\n',
}

# For a server that runs many crashes, each of which would be run again for its variables.
NO_GDB = {"HONE_GDB": "no-such-gdb"}

# Each prints "started", then never ends by itself, and uses no processor meanwhile.
ENDLESS = {
    "python": 'import time\nprint("started")\nwhile True:\n    time.sleep(1)\n',
    "c": '#include <stdio.h>\n#include <unistd.h>\nint main(void) { puts("started"); pause(); }\n',
}


def output_of(run: dict) -> str:
    """The output of a run that must have succeeded."""
    assert run["outcome"] == "ok", json.dumps(run)
    return run.get("output", run["stdout"])


def failure_of(run: dict, *outcomes: str) -> dict:
    """The first diagnostic of a run that must have ended with one of `outcomes`."""
    assert run["outcome"] in outcomes, json.dumps(run)
    assert run["diagnostics"], "a run that fails must say why"
    first = run["diagnostics"][0]
    assert first["id"] and first["title"] and first["explanation"]
    return first


def wording(diagnostic: dict) -> str:
    """What the learner reads, without the tool's raw message."""
    return f"{diagnostic['title']} {diagnostic['explanation']}"
