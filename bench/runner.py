"""Measures running and grading through the HTTP API, against bare commands timed in the same run.

    scripts/build && python3 bench/runner.py [--hone build/hone] [--rounds N]

Each round times the bare command and then Hone, with a pause before each as a person makes. A
figure is the ratio of the two medians. Settings such as HONE_SANDBOX and HONE_CXX are passed on.
"""

from __future__ import annotations

import argparse
import http.client
import json
import os
import re
import statistics
import subprocess
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

PROGRAMS = Path(__file__).parent / "programs"
EXERCISES = Path(__file__).parent.parent / "content/exercises"
PAUSE_SECONDS = 0.1
MAX_HEADER_WAIT_SECONDS = 50
ADDRESS = re.compile(r"127\.0\.0\.1:(\d+)/\?token=(\S+)")


@dataclass
class Server:
    process: subprocess.Popen[str]
    connection: http.client.HTTPConnection
    token: str

    def call(self, method: str, path: str, body: object = None) -> Any:
        payload = body if body is None or isinstance(body, bytes) else json.dumps(body).encode()
        self.connection.request(method, path, payload, {"Authorization": f"Bearer {self.token}"})
        return json.loads(self.connection.getresponse().read())

    def stream(self, path: str, body: object) -> Iterator[Any]:
        """The objects of a reply in server-sent events."""
        headers = {"Authorization": f"Bearer {self.token}"}
        self.connection.request("POST", path, json.dumps(body).encode(), headers)
        for line in self.connection.getresponse():
            if line.startswith(b"data:"):
                yield json.loads(line.removeprefix(b"data:"))

    def another(self) -> Server:
        """The same server on a connection of its own, for another thread."""
        return replace(
            self, connection=http.client.HTTPConnection("127.0.0.1", self.connection.port)
        )

    def run(self, language: str, code: str, expected: str) -> None:
        run = self.call("POST", "/api/run", {"language": language, "code": code})
        if (run["outcome"], run["stdout"]) != ("ok", expected):
            raise SystemExit(f"The program did not run properly: {run}")

    def grade(self, exercise: str, language: str, code: str) -> None:
        body = {"language": language, "code": code}
        grade = self.call("POST", f"/api/exercises/{exercise}/grade", body)
        if not grade.get("all_passed"):
            raise SystemExit(f"The answer did not pass: {grade}")


def environment(data: Path) -> dict[str, str]:
    return {
        **os.environ,
        "HONE_MODEL_API": "none",
        "HONE_CACHE_DIR": str(data / "cache"),
        "HONE_EXERCISES_DIR": str(data / "exercises") if (data / "exercises").exists() else "",
    }


@contextmanager
def serving(hone: str, data: Path, **settings: str) -> Iterator[Server]:
    command = [hone, "serve", "--port", "0", "--no-open", "--data", str(data)]
    env = environment(data) | settings
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, env=env) as job:
        try:
            address = ADDRESS.search(job.stdout.readline() if job.stdout else "")
            if not address:
                raise SystemExit("Hone did not start.")
            yield Server(job, http.client.HTTPConnection("127.0.0.1", int(address[1])), address[2])
        finally:
            job.terminate()


def find_tools(hone: str, data: Path) -> dict[str, str]:
    """What Hone itself resolved: the tier, and the real binaries rather than shims."""
    command = [hone, "doctor", "--json", "--data", str(data)]
    report = subprocess.run(command, capture_output=True, env=environment(data), check=True)
    details = {check["name"]: check["detail"] for check in json.loads(report.stdout)["checks"]}
    print(*(details[name] for name in ("sandbox", "python", "c", "cpp")), sep="; ", end="\n\n")
    return {name: details[name].partition("(")[2][:-1] for name in ("python", "c", "cpp")}


def timed(action: Callable[[], object]) -> float:
    time.sleep(PAUSE_SECONDS)
    start = time.perf_counter()
    action()
    return time.perf_counter() - start


def report(work: str, target: str, pairs: list[tuple[float, float]]) -> None:
    bare, hone = (statistics.median(times) * 1000 for times in zip(*pairs))
    print(f"| {work} | {bare:.1f} ms | {hone:.1f} ms | {hone / bare:.3g}x | {target} |", flush=True)


def bare_python(python: str) -> float:
    command = [python, "-I", "-c", "print(1)"]
    return timed(lambda: subprocess.run(command, stdout=subprocess.PIPE, check=True))


def bench_python(server: Server, python: str, rounds: int) -> None:
    def one_round() -> tuple[float, float]:
        return bare_python(python), timed(lambda: server.run("python", "print(1)", "1\n"))

    report("One-line Python program", "0.35x", [one_round() for _ in range(rounds * 5)])


@dataclass
class Compiled:
    """A program from programs/, edited by changing the number that it calls SEED."""

    server: Server
    compiler: str
    folder: Path
    name: str

    def one_round(self, seed: int) -> tuple[float, float]:
        code = re.sub(r"SEED = \d+", f"SEED = {seed}", (PROGRAMS / self.name).read_text())
        source, binary = self.folder / self.name, self.folder / "program"
        source.write_text(code)
        output: list[str] = []

        def bare() -> None:
            subprocess.run([self.compiler, source, "-o", binary], check=True)
            output.append(subprocess.check_output([binary], text=True))

        language = source.suffix[1:]
        return timed(bare), timed(lambda: self.server.run(language, code, output[0]))


def await_precompiled_header(data: Path) -> None:
    deadline = time.monotonic() + MAX_HEADER_WAIT_SECONDS
    while not any(data.glob("cache/compiled/*.gch")):
        if time.monotonic() > deadline:
            raise SystemExit("No header was precompiled.")
        time.sleep(PAUSE_SECONDS)


def bench_compiled(server: Server, tools: dict[str, str], data: Path, rounds: int) -> None:
    sort = Compiled(server, tools["cpp"], data, "sort_and_count.cpp")
    report("C++, the first ever (one run)", "none", [sort.one_round(0)])
    await_precompiled_header(data)
    report("C++, edited", "0.5x", [sort.one_round(seed) for seed in range(1, rounds + 1)])
    report("C++, unchanged", "0.05x", [sort.one_round(1) for _ in range(rounds)])

    paths = Compiled(server, tools["cpp"], data, "shortest_paths.cpp")
    report("C++ with more templates, edited", "none", [paths.one_round(n) for n in range(rounds)])

    plain = Compiled(server, tools["c"], data, "sort.c")
    plain.one_round(0)
    report("C, edited", "1.5x", [plain.one_round(seed) for seed in range(1, rounds * 3 + 1)])


def write_exercises(folder: Path) -> None:
    """Adding up a list: as a function with 20 cases and with 1, and as a program with 20."""
    lists = [list(range(length)) for length in range(1, 21)]
    calls = [{"args": [numbers], "expect": sum(numbers)} for numbers in lists]
    texts = [{"input": " ".join(map(str, n)), "expect": str(sum(n))} for n in lists]
    function = {"signature": "total(numbers: list[int]) -> int"}
    for name, keys, cases in (
        ("calls-20", function, calls),
        ("calls-1", function, calls[:1]),
        ("texts-20", {}, texts),
    ):
        (folder / name).mkdir(parents=True)
        (folder / name / "statement.md").write_text("Add the numbers up.")
        description = {**keys, "cases": [{"visible": cases}]}
        (folder / name / "exercise.yaml").write_text(json.dumps(description))


def bench_grading(server: Server, python: str, rounds: int) -> None:
    def in_python(exercise: str, code: str) -> tuple[float, float]:
        return bare_python(python), timed(lambda: server.grade(exercise, "python", code))

    def in_cpp(exercise: str, seed: int) -> float:
        code = (PROGRAMS / "total.cpp").read_text().replace("SEED = 0", f"SEED = {seed}")
        return timed(lambda: server.grade(exercise, "cpp", code))

    function = "def total(numbers):\n    return sum(numbers)\n"
    pairs = [in_python("calls-20", function) for _ in range(rounds * 5)]
    report("Grading a Python function on 20 cases", "1.5x", pairs)
    program = "print(sum(map(int, input().split())))\n"
    pairs = [in_python("texts-20", program) for _ in range(rounds * 5)]
    report("Grading a whole Python program on 20 cases", "1.5x", pairs)
    pairs = [(in_cpp("calls-1", 2 * n), in_cpp("calls-20", 2 * n + 1)) for n in range(rounds)]
    report("Grading edited C++ on 20 cases, against 1 case", "one compilation", pairs)


def time_to_health(hone: str, data: Path) -> float:
    time.sleep(PAUSE_SECONDS)
    start = time.perf_counter()
    with serving(hone, data) as server:
        if server.call("GET", "/api/health")["sandbox"]["tier"] == "none":
            raise SystemExit("Hone has no sandbox.")
        return time.perf_counter() - start


def bench_start(hone: str, python: str, data: Path, rounds: int) -> None:
    again = [(bare_python(python), time_to_health(hone, data)) for _ in range(rounds * 2)]
    report("Start to first healthy reply", "5x", again)
    first = [(bare_python(python), time_to_health(hone, data / str(n))) for n in range(rounds * 2)]
    report("The same, with an empty data folder", "5x", first)


def proportional_megabytes(root: int) -> tuple[float, int]:
    """PSS summed over a process and its descendants, and how many they are."""
    listing = subprocess.check_output(["ps", "-e", "-o", "pid=,ppid="], text=True)
    parents = {int(pid): int(parent) for pid, parent in map(str.split, listing.splitlines())}
    family = [root]
    for member in family:
        family.extend(pid for pid, parent in parents.items() if parent == member)
    rollups = "".join(Path(f"/proc/{pid}/smaps_rollup").read_text() for pid in family)
    kilobytes = sum(map(int, re.findall(r"^Pss: +(\d+)", rollups, re.MULTILINE)))
    return kilobytes * 1024 / 1e6, len(family)


def bench_memory(server: Server, when: str) -> None:
    time.sleep(2)
    megabytes, count = proportional_megabytes(server.process.pid)
    print(f"| Idle memory {when}, {count} processes | | {megabytes:.1f} MB | | 50 MB |")


def main() -> None:
    parser = argparse.ArgumentParser(description="Measures Hone's runner.")
    parser.add_argument("--hone", default="build/hone")
    parser.add_argument("--rounds", type=int, default=11)
    arguments = parser.parse_args()

    with tempfile.TemporaryDirectory() as folder:
        data = Path(folder)
        write_exercises(data / "exercises")
        tools = find_tools(arguments.hone, data)
        print("| Work | Bare | Hone | Ratio | Target |\n|---|---|---|---|---|")
        with serving(arguments.hone, data) as server:
            bench_memory(server, "after the start")
            bench_python(server, tools["python"], arguments.rounds)
            bench_compiled(server, tools, data, arguments.rounds)
            bench_grading(server, tools["python"], arguments.rounds)
            bench_memory(server, "after all these runs")
        bench_start(arguments.hone, tools["python"], data, arguments.rounds)


if __name__ == "__main__":
    main()
