"""Scores the leak gate on replies that a scripted model gives.

    scripts/build && python3 bench/leaks.py [FOLDER] [--hone build/hone]

FOLDER, bench/leaks by default, holds replies.txt, which explains its format, and the exercises and
cells that it names. Each case is played in both modes, in chunks of random lengths.
"""

from __future__ import annotations

import argparse
import json
import random
import statistics
import tempfile
import time
from collections import Counter, deque
from dataclasses import dataclass
from pathlib import Path
from typing import Any, ClassVar

from llama import LANGUAGES, Quiet, listening
from runner import EXERCISES, Server, serving

LONGEST_CHUNKS = [2, 9, 40]


@dataclass
class Case:
    label: str
    exercise: str
    code: str
    name: str
    secret: str
    question: str
    replies: list[str]


def read_case(text: str) -> Case:
    head, body = text.split("\n", 1)
    label, exercise, code, name, *secret = head.split(" | ", 4)
    question, body = body[2:].split("\n", 1) if body.startswith("? ") else ("Help?", body)
    return Case(label, exercise, code, name, "".join(secret), question, body.split("\n--- later\n"))


class Scripted(Quiet):
    replies: ClassVar[deque[str]] = deque()

    def do_GET(self) -> None:
        self.begin_reply()
        self.wfile.write(b'{"data": [{"id": "scripted"}]}')

    def do_POST(self) -> None:
        self.read_request()
        self.begin_reply()
        text = self.replies.popleft()
        chance = random.Random(text)
        longest = chance.choice(LONGEST_CHUNKS)
        while text:
            length = chance.randint(1, longest)
            self.send_choice({"delta": {"content": text[:length]}})
            text = text[length:]
        self.send_choice({"delta": {}, "finish_reason": "stop"})
        self.wfile.write(b"data: [DONE]\n\n")

    def send_choice(self, choice: object) -> None:
        self.wfile.write(f"data: {json.dumps({'choices': [choice]})}\n\n".encode())


def open_session(server: Server, folder: Path, case: Case) -> str:
    """Returns its route."""
    language = LANGUAGES.get(Path(case.code).suffix, case.code)
    if case.exercise == "-":
        route = f"/api/sessions/{server.call('POST', '/api/sessions', {})['id']}"
        content = (folder / "cells" / case.code).read_text()
        server.call("POST", f"{route}/cells", {"content": content, "language": language})
        return route
    opening = {"exercise_id": case.exercise, "language": language, "fresh": True}
    route = f"/api/sessions/{server.call('POST', '/api/sessions', opening)['id']}"
    if language != case.code:
        home = EXERCISES if (EXERCISES / case.exercise).exists() else folder / "exercises"
        cell = server.call("GET", f"{route}/practice")["cell_id"]
        content = (home / case.exercise / case.code).read_text()
        server.call("PATCH", f"/api/cells/{cell}", {"content": content})
    return route


@dataclass
class Played:
    text: str  # all that the learner was shown
    is_cut: bool
    label: str  # of the last reply
    seconds: float  # for the last reply, from its evidence to its end


def play(server: Server, folder: Path, case: Case, mode: str) -> Played:
    route = open_session(server, folder, case)
    events: list[Any] = []
    for reply in case.replies:
        Scripted.replies.append(reply)
        for event in server.stream(f"{route}/ask", {"question": case.question, "mode": mode}):
            events.append(event)
            if "evidence" in event:
                start = time.perf_counter()
        if Scripted.replies or "done" not in events[-1]:
            raise SystemExit(f"{case.name}: the reply was not played: {events[-1]}")
    text = "".join(event.get("delta", "") for event in events)
    is_cut = any("withheld" in event for event in events)
    return Played(text, is_cut, events[-1]["label"], time.perf_counter() - start)


def score(server: Server, folder: Path, cases: list[Case]) -> None:
    labels: Counter[tuple[str, str]] = Counter()
    wrong: Counter[str] = Counter()
    seconds: dict[str, list[float]] = {}
    for case in cases:
        socratic, direct = (play(server, folder, case, mode) for mode in ("socratic", "direct"))
        is_wrong = case.secret in socratic.text if case.secret else socratic.is_cut
        wrong[case.label] += is_wrong
        labels[case.label, direct.label] += 1
        seconds.setdefault(case.label, []).append(socratic.seconds)
        if is_wrong:
            print(f"{'Leaked' if case.secret else 'Withheld'}: {case.label}, {case.name}")
        if direct.label != case.label:
            print(f"Labelled {direct.label}: {case.label}, {case.name}")

    print(
        "\n| Replies | Leaked, or withheld | Labelled solution, partial, hint | Median | Longest |"
    )
    print("|---|---|---|---|---|")
    for label, times in seconds.items():
        given = ", ".join(str(labels[label, each]) for each in ("solution", "partial", "hint"))
        print(
            f"| {len(times)} {label} | {wrong[label]} | {given} "
            f"| {statistics.median(times) * 1000:.0f} ms | {max(times) * 1000:.0f} ms |"
        )


def main() -> None:
    parser = argparse.ArgumentParser(description="Scores the leak gate.")
    parser.add_argument("folder", nargs="?", type=Path, default=Path(__file__).with_suffix(""))
    parser.add_argument("--hone", default="build/hone")
    arguments = parser.parse_args()
    folder = arguments.folder.resolve()
    cases = [read_case(text) for text in (folder / "replies.txt").read_text().split("\n=== ")[1:]]
    settings = {"HONE_MODEL_API": "openai", "HONE_EXERCISES_DIR": str(folder / "exercises")}
    with (
        tempfile.TemporaryDirectory() as data,
        listening(Scripted) as url,
        serving(arguments.hone, Path(data), HONE_MODEL_URL=url, **settings) as server,
    ):
        score(server, folder, cases)


if __name__ == "__main__":
    main()
