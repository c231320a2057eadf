"""Counts how many functions of known class `hone complexity` gets right, and how soon.

    scripts/build && python3 bench/growth.py FOLDER [--hone build/hone] [--busy N]

Each .py, .c or .cpp file in the folder is a case, whose first lines are comments:

    # call: search(list(range(n)), -1)
    # time: O(log n)
    # space: O(1)

`call` is optional. Each case is a command of its own, so its time includes Hone's start and the
compiler. `--busy` keeps that many processes spinning meanwhile.
"""

from __future__ import annotations

import argparse
import json
import re
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from runner import environment

SUFFIXES = (".py", ".c", ".cpp")
LABEL = re.compile(r"(?:#|//|/\*)\s*(call|time|space):\s*(.*?)\s*(?:\*/)?$")
TARGET_SECONDS = 5
CASE_SECONDS = 60
SPIN = "import time\nend = time.monotonic() + {}\nwhile time.monotonic() < end: pass"


@dataclass
class Result:
    time_is_right: bool
    space_is_right: bool
    is_unclear: bool
    seconds: float


def read_labels(path: Path) -> dict[str, str]:
    matches = map(LABEL.match, path.read_text().splitlines()[:5])
    labels = {match[1]: match[2] for match in matches if match}
    if not {"time", "space"} <= labels.keys():
        raise SystemExit(f"{path} does not begin with `time:` and `space:`.")
    return labels


@contextmanager
def busy_machine(count: int, seconds: int) -> Iterator[None]:
    spinners = [
        subprocess.Popen([sys.executable, "-c", SPIN.format(seconds)]) for _ in range(count)
    ]
    try:
        yield
    finally:
        for spinner in spinners:
            spinner.kill()
            spinner.wait()


def measure(hone: str, data: Path, path: Path) -> Result:
    labels = read_labels(path)
    command = [hone, "complexity", "--json", "--data", str(data), str(path)]
    command += ["--call", labels["call"]] if labels.get("call") else []
    start = time.perf_counter()
    run = subprocess.run(
        command, capture_output=True, text=True, env=environment(data), timeout=CASE_SECONDS
    )
    seconds = time.perf_counter() - start
    if not run.stdout:
        raise SystemExit(f"{path}: {run.stderr}")

    growth = json.loads(run.stdout)
    wrong = [kind for kind in ("time", "space") if growth[kind] != labels[kind]]
    remarks = [f"{kind} should be {labels[kind]}" for kind in wrong]
    remarks += [growth["needs"]["message"]] if "needs" in growth else []
    row = f"{path.name:36} {growth['time']:11} {growth['space']:11} {seconds:4.1f} s"
    print(row, "; ".join(remarks), flush=True)
    return Result("time" not in wrong, "space" not in wrong, growth["time"] == "unclear", seconds)


def summarise(results: list[Result]) -> None:
    prompt = [result for result in results if result.seconds < TARGET_SECONDS]
    seconds = [result.seconds for result in results]
    print(f"\nOf {len(results)} cases, in under {TARGET_SECONDS} seconds:")
    print(f"  time right   {sum(r.time_is_right for r in prompt)}")
    print(f"  space right  {sum(r.space_is_right for r in prompt)}")
    print(f"  both right   {sum(r.time_is_right and r.space_is_right for r in prompt)}")
    missed = [result for result in results if not result.time_is_right]
    unclear = sum(result.is_unclear for result in missed)
    print(f"Time unclear in {unclear}, and wrong in {len(missed) - unclear}.")
    print(f"Median {statistics.median(seconds):.1f} s, slowest {max(seconds):.1f} s.")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("folder", type=Path)
    parser.add_argument("--hone", default="build/hone")
    parser.add_argument("--busy", type=int, default=0, metavar="N")
    options = parser.parse_args()
    cases = sorted(path for path in options.folder.iterdir() if path.suffix in SUFFIXES)
    if not cases:
        raise SystemExit(f"{options.folder} has no cases.")
    with tempfile.TemporaryDirectory() as data, busy_machine(options.busy, 15 * len(cases)):
        summarise([measure(options.hone, Path(data), path) for path in cases])


if __name__ == "__main__":
    main()
