"""Exercises whose wrong answers have a failing input and a faulty line to be found."""

import contextlib
from pathlib import Path

import psutil

from support.practice import FILES, HIDDEN_VALUE, SOLUTION_MARK
from support.teacher import write_files
from support.waiting import PATIENCE_SECONDS

EXAMPLE = "[70, 45, 90, 50, 12, 33]"
RIGHT = """\
def above(scores, limit):
    count = 0
    for score in scores:
        if score > limit:
            count += 1
    return count
"""
OFF_BY_ONE = RIGHT.replace(">", ">=")
FAULTY_LINE = 4

# It passes every case.
NO_EMPTY_LIST = RIGHT.replace(
    "    count = 0", "    if not scores:\n        return 1\n    count = 0"
)

# No small edit mends it.
BEYOND_MENDING = "def above(scores, limit):\n    text = repr(scores)\n    return len(text)\n"

# It fails at once, until the session has a file called `stall`. Then it waits for a child.
STALL_SECONDS = 2 * PATIENCE_SECONDS  # so that no time limit ends it for a test
STALL_MARK = "time.sleep(613)"
STALLING = f"""\
import os, subprocess, sys
def above(scores, limit):
    if os.path.exists("stall") and scores == {EXAMPLE}:
        subprocess.run([sys.executable, "-c", "import time; {STALL_MARK}"])
    return -1
"""

CLUE_FILES = {
    "c-above/exercise.yaml": f"""\
title: Scores above a limit
concepts: [c-counting]
signature: "above(scores: list[int], limit: int) -> int"
time_limit: {STALL_SECONDS}
inputs:
  scores: {{length: [0, 8], each: {{range: [0, 100]}}}}
  limit: {{range: [0, 100]}}
cases:
  - visible:
      - {{args: [{EXAMPLE}, 50], expect: 2}}
    hidden:
      - {{args: [[{HIDDEN_VALUE}, 3, 9], 9], expect: 1}}
""",
    "c-above/statement.md": "Count the scores greater than the limit.",
    "c-above/solution.py": RIGHT.replace("count", SOLUTION_MARK),
    # Its only input is its example.
    "c-plum/exercise.yaml": """\
title: A plum
concepts: [c-printing]
languages: [python]
cases: [{visible: [{input: "", expect: "plum"}]}]
""",
    "c-plum/statement.md": "Print `plum`.",
    "c-plum/solution.py": 'print("plum")\n',
}


def write_exercises(folder: Path) -> Path:
    return write_files(folder, FILES | CLUE_FILES)


def stalled(hone) -> list:
    """The children for which STALLING answers are waiting."""
    found = []
    for process in hone.descendants():
        with contextlib.suppress(psutil.Error):
            if STALL_MARK in " ".join(process.cmdline()):
                found.append(process)
    return found
