"""Scores the checklists of handouts before and after a real model's pass.

    python3 bench/refinement.py MODEL_URL SHEETS [LABELS] [--verbose] [--hone build/hone]

MODEL_URL is the root of a running model server.
handouts.py has the labels' format and the method.
"""

from __future__ import annotations

import argparse
import sys
import tempfile
import time
from pathlib import Path
from urllib.parse import quote

from handouts import Checklist, read_labels, report, score
from runner import serving


def refine(hone: str, url: str, sheet: Path) -> tuple[Checklist, Checklist]:
    with (
        tempfile.TemporaryDirectory() as folder,
        serving(hone, Path(folder), HONE_MODEL_API="auto", HONE_MODEL_URL=url) as server,
    ):
        start = time.perf_counter()
        session = server.call("POST", f"/api/handouts/{quote(sheet.name)}", sheet.read_bytes())
        seconds = time.perf_counter() - start
        path = f"/api/sessions/{session['id']}"
        read = server.call("GET", f"{path}/handout")
        first = Checklist(read, server.call("GET", f"{path}/checklist"), seconds)
        homework = server.call("POST", f"{path}/refinement")
        while homework["refinement"]["state"] == "running":
            time.sleep(1)
            homework = server.call("GET", f"{path}/homework")
        print(sheet.name, homework["refinement"], file=sys.stderr)
        return first, Checklist(read, homework["checklist"], time.perf_counter() - start)


def print_changes(name: str, first: Checklist, refined: Checklist) -> None:
    before = {item["id"]: item["text"] for item in first.items}
    for item in refined.items:
        if item["origin"] == "model":
            print(f"{name}: {before.get(item['id'], '(new)')} → {item['text']}")


def main() -> None:
    parser = argparse.ArgumentParser(description="Scores checklists that a model has refined.")
    parser.add_argument("url")
    parser.add_argument("sheets", type=Path)
    parser.add_argument(
        "labels", nargs="?", type=Path, default=Path(__file__).with_name("handouts")
    )
    parser.add_argument("--verbose", action="store_true", help="list what the model changed")
    parser.add_argument("--hone", default="build/hone")
    arguments = parser.parse_args()
    before, after = [], []
    for sheet in sorted(arguments.sheets.iterdir()):
        if (path := arguments.labels / f"{sheet.name}.txt").exists():
            first, refined = refine(arguments.hone, arguments.url, sheet)
            before.append(score(sheet.name, first, read_labels(path)))
            after.append(score(sheet.name, refined, read_labels(path)))
            if arguments.verbose:
                print_changes(sheet.name, first, refined)
    for title, scores in (("With no model", before), ("After the model's pass", after)):
        print(f"\n{title}")
        report(scores, False)


if __name__ == "__main__":
    main()
