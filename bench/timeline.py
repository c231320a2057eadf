"""Measures a session of 100,000 events against one of 1,000, and what an hour of typing stores.

    scripts/build && python3 bench/timeline.py [--hone build/hone] [--rounds N]

Both histories are made through the HTTP API by the same seeded learner, in an exercise's session.
They end with notebooks of about the same size. A figure is the ratio of the two medians.
"""

from __future__ import annotations

import argparse
import random
import statistics
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

from runner import EXERCISES, Server, serving

SHORT, LONG = 1_000, 100_000
EXERCISE = "parcel-postage"
CELLS = 8
CELL_LINES = 30
SEEKS_A_ROUND = 10

# The page saves after 400 ms without a key, so no hour has more saves than this.
SAVES_AN_HOUR = 9_000
TYPED_CELL_LINES = (1, 100, 1_000)

# What the page asks for before it shows a session, and before it shows the timeline's scrubber.
OPENING = ("", "/cells", "/files", "/checklist", "/practice", "/messages?last=40")
DRAWER = ("/timeline/overview", "/annotations", "/branches")


class Typist:
    """Types a character a save at a cursor that now and then moves, and keeps a cell's length."""

    def __init__(self, server: Server, path: str, chance: random.Random, lines: int) -> None:
        self.server, self.chance = server, chance
        self.lines = [self.new_line() for _ in range(lines)]
        self.path = "/api/cells/" + server.call("POST", f"{path}/cells", self.cell())["id"]
        self.row, self.untyped = 0, ""

    def new_line(self) -> str:
        return f"total_{self.chance.randrange(99)} = sum(range({self.chance.randrange(9999)}))"

    def cell(self) -> dict[str, str]:
        return {"content": "\n".join(self.lines)}

    def type(self, is_adding: bool = False) -> int:
        if not self.untyped:
            self.row, self.untyped = self.chance.randrange(len(self.lines)), self.new_line()
            self.lines[self.row : self.row + (not is_adding)] = [""]
        self.lines[self.row] += self.untyped[0]
        self.untyped = self.untyped[1:]
        return int(self.server.call("PATCH", self.path, self.cell())["revision"])


def work(server: Server, events: int) -> str:
    """For each 1,000 saves: 30 runs, 5 gradings, 2 questions, a file and an annotation."""
    chance = random.Random(1)
    session = server.call("POST", "/api/sessions", {"exercise_id": EXERCISE})
    path = f"/api/sessions/{session['id']}"
    answer = "/api/cells/" + server.call("GET", f"{path}/practice")["cell_id"]
    right = (EXERCISES / EXERCISE / "solution.py").read_text()
    typists = [Typist(server, path, chance, CELL_LINES) for _ in range(CELLS)]
    for save in range(events):
        typist = typists[save // 100 % CELLS]
        if typist.type() >= events:
            break
        if save % 33 == 0:
            server.call("POST", f"{typist.path}/run", {})
        if save % 200 == 0:
            server.call("PATCH", answer, {"content": right if save % 400 else "pass"})
            server.call("POST", f"{path}/practice/check", {})
        if save % 500 == 0:
            list(server.stream(f"{path}/ask", {"question": "Why does it fail?"}))
        if save % 1000 == 0:
            server.call("PUT", f"{path}/files/notes.txt", f"Version {save}".encode())
            server.call("POST", f"{path}/annotations", {"text": "A thought"})
    return path


def time_requests(server: Server, path: str, routes: list[str]) -> float:
    start = time.perf_counter()
    for route in routes:
        reply = server.call("GET", path + route)
        if isinstance(reply, dict) and "error" in reply:
            raise SystemExit(f"{route}: {reply}")
    return time.perf_counter() - start


def bench_history(hone: str, folder: Path, rounds: int) -> None:
    """Each history has a database of its own, so that the short one is not in a large file."""
    chance = random.Random(2)

    def at_random(route: str) -> Callable[[int], list[str]]:
        return lambda events: [f"{route}{chance.randint(1, events)}" for _ in range(SEEKS_A_ROUND)]

    works: list[tuple[str, str, Callable[[int], list[str]]]] = [
        ("Opening the session", "2x", lambda _: list(OPENING)),
        (f"{SEEKS_A_ROUND} seeks", "2x", at_random("/state?at=")),
        (f"{SEEKS_A_ROUND} jumps to a hint", "2x", at_random("/timeline/step?lanes=hint&after=")),
        ("Opening the scrubber", "", lambda _: list(DRAWER)),
        ("The plot", "", lambda _: ["/timeline/scores"]),
    ]
    with serving(hone, folder / "short") as short, serving(hone, folder / "long") as long:
        # The long one is made first, because a connection that idles is closed.
        sides = [(long, work(long, LONG), LONG), (short, work(short, SHORT), SHORT)]
        print(f"| Work | {SHORT:,} events | {LONG:,} events | Ratio | Target |")
        for name, target, routes in works:
            pairs = [
                [time_requests(server, path, routes(events)) for server, path, events in sides]
                for _ in range(rounds)
            ]
            many, few = (statistics.median(times) * 1000 for times in zip(*pairs))
            print(f"| {name} | {few:.1f} ms | {many:.1f} ms | {many / few:.2f}x | {target} |")


def stored_bytes(data: Path) -> int:
    return sum(file.stat().st_size for file in data.glob("hone.db*"))


def bench_typing(hone: str, data: Path, lines: int) -> None:
    with serving(hone, data) as server:
        path = "/api/sessions/" + server.call("POST", "/api/sessions", {})["id"]
    before = stored_bytes(data)
    with serving(hone, data) as server:
        typist = Typist(server, path, random.Random(3), lines)
        for _ in range(SAVES_AN_HOUR):
            typist.type(is_adding=True)
    grown = (stored_bytes(data) - before) / 1e6
    print(
        f"| An hour's typing, from {lines} to {len(typist.lines)} lines | {grown:.2f} MB | 2 MB |"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--hone", default="build/hone")
    parser.add_argument("--rounds", type=int, default=101)
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        for lines in TYPED_CELL_LINES:
            bench_typing(arguments.hone, Path(folder) / f"typing-{lines}", lines)
        bench_history(arguments.hone, Path(folder), arguments.rounds)


if __name__ == "__main__":
    main()
