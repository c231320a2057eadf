"""Measures how soon a recording is ready through the HTTP API, against bare commands.

    scripts/build && python3 bench/trace.py [--hone build/hone] [--rounds N]

Hone's time runs until the last byte of the reply has been read.
"""

from __future__ import annotations

import argparse
import json
import subprocess
import tempfile
from pathlib import Path

from runner import Server, bare_python, find_tools, report, serving, timed

PYTHON_STEPS = 10_000
NATIVE_STEPS = 300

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

# Each takes a little over NATIVE_STEPS, and is edited by changing SEED.
C_PROGRAMS = {
    "a bubble sort": """
#include <stdio.h>
int main(void) {
    int items[12];
    for (int i = 0; i < 12; i++)
        items[i] = 12 - i + SEED;
    for (int end = 11; end > 0; end--)
        for (int i = 0; i < end; i++)
            if (items[i] > items[i + 1]) {
                int kept = items[i];
                items[i] = items[i + 1];
                items[i + 1] = kept;
            }
    printf("%d", items[0]);
}
""",
    "filling a tree by recursion": """
#include <stdlib.h>
typedef struct Node { int key; struct Node *left, *right; } Node;
Node *insert(Node *node, int key) {
    if (!node) {
        node = calloc(1, sizeof *node);
        node->key = key;
    } else if (key < node->key)
        node->left = insert(node->left, key);
    else
        node->right = insert(node->right, key);
    return node;
}
int main(void) {
    Node *root = NULL;
    for (int i = 0; i < 14; i++)
        root = insert(root, i * 37 % 101 + SEED);
}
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


def bare_c(compiler: str, folder: Path, code: str) -> float:
    source, program = folder / "bare.c", folder / "bare"
    source.write_text(code)

    def compile_and_run() -> None:
        subprocess.run([compiler, "-o", program, source], check=True)
        subprocess.run([program], stdout=subprocess.PIPE, check=True)

    return timed(compile_and_run)


def bench_c(server: Server, compiler: str, folder: Path, rounds: int) -> None:
    for name, code in C_PROGRAMS.items():
        edits = [code.replace("SEED", str(seed)) for seed in range(rounds)]
        pairs = [
            (bare_c(compiler, folder, edit), time_recording(server, "c", edit, NATIVE_STEPS))
            for edit in edits
        ]
        report(f"{NATIVE_STEPS} C steps, edited: {name}", "40x", pairs)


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
            bench_c(server, tools["c"], Path(folder), arguments.rounds)


if __name__ == "__main__":
    main()
