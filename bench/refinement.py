"""Scores the checklists of handouts before and after a real model's pass.

    python3 bench/refinement.py SHEETS MODEL.gguf [--labels DIR] [--llama-server PATH] [--verbose]

handouts.py has the labels' format and the method.
"""

from __future__ import annotations

import argparse
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from urllib.parse import quote

from handouts import Checklist, read_labels, report, score
from llama import llama_serving, parse_arguments
from runner import serving

SLOTS = 4  # Several replies at once take little longer than one.
WINDOW_TOKENS = 4096


def refine(hone: str, url: str, sheet: Path) -> tuple[Checklist, Checklist]:
    with (
        tempfile.TemporaryDirectory() as folder,
        serving(hone, Path(folder), HONE_MODEL_API="llama", HONE_MODEL_URL=url) as server,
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
    parser.add_argument("sheets", type=Path)
    parser.add_argument("--labels", type=Path, default=Path(__file__).with_name("handouts"))
    parser.add_argument("--verbose", action="store_true", help="list what the model changed")
    arguments = parse_arguments(parser)
    labels = {
        sheet: read_labels(path)
        for sheet in sorted(arguments.sheets.iterdir())
        if (path := arguments.labels / f"{sheet.name}.txt").exists()
    }
    flags = ["--parallel", str(SLOTS), "--ctx-size", str(SLOTS * WINDOW_TOKENS)]
    with llama_serving(arguments, *flags) as url, ThreadPoolExecutor(SLOTS) as pool:
        lists = list(pool.map(lambda sheet: refine(arguments.hone, url, sheet), labels))
    results = list(zip(labels, lists, strict=True))
    if arguments.verbose:
        for sheet, (first, refined) in results:
            print_changes(sheet.name, first, refined)
    for stage, title in enumerate(("With no model", "After the model's pass")):
        print(f"\n{title}")
        report([score(sheet.name, both[stage], labels[sheet]) for sheet, both in results], False)


if __name__ == "__main__":
    main()
