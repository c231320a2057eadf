"""Measures the search for a failing input and a faulty line, and what it costs other runs.

    scripts/build && python3 bench/evidence.py [--hone build/hone] [--rounds N]

A figure is the ratio of two medians from the same run, as in runner.py.
"""

from __future__ import annotations

import argparse
import tempfile
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from runner import EXERCISES, PROGRAMS, Server, bare_python, find_tools, report, serving, timed


def diagnose(server: Server, exercise: str, language: str, code: str) -> bool:
    """Returns whether a line was proved."""
    body = {"language": language, "code": code}
    return bool(server.call("POST", f"/api/exercises/{exercise}/diagnose", body)["proved"])


def bench_known_mistakes(server: Server, python: str) -> None:
    proved: list[bool] = []

    def one_round(path: Path) -> tuple[float, float]:
        exercise, code = path.parent.parent.name, path.read_text()
        searching = timed(lambda: proved.append(diagnose(server, exercise, "python", code)))
        return bare_python(python), searching

    pairs = [one_round(path) for path in sorted(EXERCISES.glob("*/mistakes/*.py"))]
    report(f"Diagnosing the known mistakes; {sum(proved)} of {len(proved)} proved", "none", pairs)


def bench_compiled(server: Server, name: str, slip: tuple[str, str], rounds: int) -> None:
    """A built-in solution with one slip put in, against grading the same."""
    path = EXERCISES / name
    exercise, language = path.parent.name, path.suffix[1:]

    def one_round(seed: int) -> tuple[float, float]:
        code = path.read_text().replace(*slip, 1)
        body = {"language": language, "code": f"{code}// graded {seed}\n"}
        grading = timed(lambda: server.call("POST", f"/api/exercises/{exercise}/grade", body))

        def search() -> None:
            if not diagnose(server, exercise, language, f"{code}// searched {seed}\n"):
                raise SystemExit(f"No line of {name} was proved.")

        return grading, timed(search)

    report(
        f"Proving a slip in {name}, against grading", "none", list(map(one_round, range(rounds)))
    )


@contextmanager
def searching(server: Server) -> Iterator[None]:
    """Keeps a search going that finds nothing, and so uses all that it may."""
    other = server.another()
    code = (EXERCISES / "quiet-seats/mistakes/offers-taken-seats.py").read_text()
    done = threading.Event()

    def keep_searching() -> None:
        while not done.is_set():
            diagnose(other, "quiet-seats", "python", code)

    thread = threading.Thread(target=keep_searching)
    thread.start()
    try:
        yield
    finally:
        done.set()
        thread.join()


def bench_delay(server: Server, rounds: int) -> None:
    source = (PROGRAMS / "sort.c").read_text()
    seeds = iter(range(2 * rounds))

    def run_python() -> float:
        return timed(lambda: server.run("python", "print(1)", "1\n"))

    def run_c() -> float:
        body = {"language": "c", "code": f"{source}// {next(seeds)}\n"}
        return timed(lambda: server.call("POST", "/api/run", body))

    for work, run, count in (("A Python run", run_python, rounds * 5), ("A C run", run_c, rounds)):
        alone = [run() for _ in range(count)]
        with searching(server):
            beside = [run() for _ in range(count)]
        report(f"{work} during a search, against one alone", "no delay", list(zip(alone, beside)))


def main() -> None:
    parser = argparse.ArgumentParser(description="Measures Hone's search for evidence.")
    parser.add_argument("--hone", default="build/hone")
    parser.add_argument("--rounds", type=int, default=11)
    arguments = parser.parse_args()

    with tempfile.TemporaryDirectory() as folder:
        tools = find_tools(arguments.hone, Path(folder))
        print("| Work | Against | Hone | Ratio | Target |\n|---|---|---|---|---|")
        with serving(arguments.hone, Path(folder)) as server:
            bench_known_mistakes(server, tools["python"])
            bench_delay(server, arguments.rounds)
            bench_compiled(server, "piles-of-books/solution.c", ("<=", "<"), arguments.rounds)
            bench_compiled(server, "garden-hoses/solution.cpp", ("min", "max"), arguments.rounds)


if __name__ == "__main__":
    main()
