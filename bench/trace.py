"""Measures how soon a recording is ready through the HTTP API, against bare commands.

    scripts/build && python3 bench/trace.py [--hone build/hone] [--rounds N]

Hone's time runs until the last byte of the reply has been read.
"""

from __future__ import annotations

import argparse
import json
import tempfile
from pathlib import Path

from runner import Server, bare_python, find_tools, report, serving, timed

PYTHON_STEPS = 10_000

PYTHON_PROGRAMS = {
    "a loop of sums": """
total = 0
for i in range(10_000):
    total += i * i
""",
    "naive Fibonacci": """
def fib(n):
    if n < 2:
        return n
    return fib(n - 1) + fib(n - 2)
print(fib(17))
""",
    "a bubble sort of 100 numbers": """
def sort(items):
    for end in range(len(items) - 1, 0, -1):
        for i in range(end):
            if items[i] > items[i + 1]:
                items[i], items[i + 1] = items[i + 1], items[i]
sort([n * 37 % 101 for n in range(100)])
""",
    "a list that grows at each turn": """
squares = []
for i in range(10_000):
    squares.append(i * i)
""",
    "counting in a dictionary of 50 keys": """
counts = {}
for i in range(10_000):
    key = f"w{i * 7 % 50}"
    counts[key] = counts.get(key, 0) + 1
""",
    "a table of 20 by 20": """
for turn in range(20):
    table = [[1] * 20 for _ in range(20)]
    for row in range(1, 20):
        for column in range(1, 20):
            table[row][column] = table[row - 1][column] + table[row][column - 1]
""",
    "reversing a linked list of 30 nodes": """
class Node:
    def __init__(self, value, next):
        self.value, self.next = value, next
def reverse(node):
    previous = None
    while node:
        following = node.next
        node.next = previous
        previous = node
        node = following
    return previous
head = None
for value in range(30):
    head = Node(value, head)
for turn in range(100):
    head = reverse(head)
""",
}


def time_recording(server: Server, language: str, code: str, steps: int) -> float:
    replies: list[bytes] = []

    def record() -> None:
        body = json.dumps({"language": language, "code": code}).encode()
        headers = {"Authorization": f"Bearer {server.token}"}
        server.connection.request("POST", "/api/trace", body, headers)
        replies.append(server.connection.getresponse().read())

    seconds = timed(record)
    trace = json.loads(replies[0])
    if len(trace["steps"]) < steps or trace["run"]["outcome"] != "ok":
        raise SystemExit(f"Only {len(trace['steps'])} steps were recorded: {trace['run']}")
    return seconds


def bench_python(server: Server, python: str, rounds: int) -> None:
    for name, code in PYTHON_PROGRAMS.items():
        pairs = [
            (bare_python(python), time_recording(server, "python", code, PYTHON_STEPS))
            for _ in range(rounds)
        ]
        report(f"{PYTHON_STEPS:,} Python steps: {name}", "30x", pairs)


def main() -> None:
    parser = argparse.ArgumentParser(description="Measures Hone's recordings.")
    parser.add_argument("--hone", default="build/hone")
    parser.add_argument("--rounds", type=int, default=11)
    arguments = parser.parse_args()

    with tempfile.TemporaryDirectory() as folder:
        tools = find_tools(arguments.hone, Path(folder))
        print("| Work | Bare | Hone | Ratio | Target |\n|---|---|---|---|---|")
        with serving(arguments.hone, Path(folder)) as server:
            bench_python(server, tools["python"], arguments.rounds)


if __name__ == "__main__":
    main()
