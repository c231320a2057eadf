"""Scores the checklists that Hone makes of handouts against lists of their requirements.

    scripts/build && python3 bench/handouts.py SHEETS [LABELS] [--verbose] [--hone build/hone]

LABELS, bench/handouts by default, holds NAME.txt for each sheet NAME that is to be scored:

    # A part's title, or a remark
    + Summary of a requirement | first words … last words | another place that states it
    ~ Summary of a borderline one, which is neither demanded nor counted against | its words

Only the letters and digits of an anchor count, in any case. An item matches a label if it overlaps
one of its places by half of the shorter. Each item finds at most one label.
"""

from __future__ import annotations

import argparse
import json
import subprocess
import tempfile
import time
import unicodedata
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import accumulate
from pathlib import Path
from typing import Any

# Last words that are further than this from the first belong to some other passage.
LONGEST_ANCHOR = 1500


@dataclass
class Label:
    is_demanded: bool
    summary: str
    anchors: list[str]


@dataclass
class Checklist:
    sheet: Any  # the API's Sheet
    items: list[Any]  # each with a `text` and a `place`
    seconds: float


@dataclass
class Score:
    name: str
    pages: int
    seconds: float
    demanded: int
    items: int
    strictly_real: int
    missed: list[str]
    false: list[str]
    lost_anchors: list[str]


def letters(text: str) -> str:
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKC", text).casefold()))


def read_labels(path: Path) -> list[Label]:
    labels = []
    for line in path.read_text().splitlines():
        if line.startswith(("+ ", "~ ")):
            summary, *anchors = line[2:].split(" | ")
            labels.append(Label(line[0] == "+", summary, anchors))
    return labels


class Text:
    """A sheet's letters and digits in a row, in which anchors and items are ranges."""

    def __init__(self, sheet: Any, with_markers: bool = True) -> None:
        self.blocks = sheet["blocks"]
        markers = [letters(block["marker"] or "") if with_markers else "" for block in self.blocks]
        bodies = [letters(block["text"]) for block in self.blocks]
        pieces = [piece for pair in zip(markers, bodies, strict=True) for piece in pair]
        self.letters = "".join(pieces)
        self.starts = list(accumulate(map(len, pieces)))[::2]

    def locate(self, place: Any) -> range:
        text, start = self.blocks[place["block"]]["text"], self.starts[place["block"]]
        return range(*(start + len(letters(text[: place[end]])) for end in ("start", "end")))

    def find(self, anchor: str) -> Iterator[range]:
        first, _, last = (letters(words) for words in anchor.partition("…"))
        start = -1
        while first and (start := self.letters.find(first, start + 1)) >= 0:
            rest = start + len(first)
            end = self.letters.find(last, rest, start + LONGEST_ANCHOR)
            # First words that come again before the last ones started too early.
            if end >= 0 and first not in self.letters[rest:end]:
                yield range(start, end + len(last))


def overlap(left: range, right: range) -> bool:
    shared = min(left.stop, right.stop) - max(left.start, right.start)
    return shared > 0 and 2 * shared >= min(len(left), len(right))


def pair_off(candidates: dict[int, set[int]]) -> set[int]:
    """As many labels as can each have one of their candidate items to themselves."""
    owners: dict[int, int] = {}

    def claim(label: int, tried: set[int]) -> bool:
        for item in sorted(candidates[label]):
            if item not in tried:
                tried.add(item)
                if item not in owners or claim(owners[item], tried):
                    owners[item] = label
                    return True
        return False

    return {label for label in candidates if claim(label, set())}


def score(name: str, checklist: Checklist, labels: list[Label]) -> Score:
    # An anchor that runs over a list may have its numbers or not.
    texts = [Text(checklist.sheet), Text(checklist.sheet, with_markers=False)]
    places = [[text.locate(item["place"]) for item in checklist.items] for text in texts]
    matches: list[set[int]] = [set() for _ in labels]
    lost = []
    for label, matched in zip(labels, matches, strict=True):
        for anchor in label.anchors:
            found = [
                (at, items)
                for text, items in zip(texts, places, strict=True)
                for at in text.find(anchor)
            ]
            matched |= {
                i for at, items in found for i, item in enumerate(items) if overlap(at, item)
            }
            if not found:
                lost.append(anchor)

    demanded = {i: matches[i] for i, label in enumerate(labels) if label.is_demanded}
    paired, real = pair_off(demanded), set().union(*matches)
    return Score(
        name,
        checklist.sheet["pages"],
        checklist.seconds,
        len(demanded),
        len(checklist.items),
        len(set().union(*demanded.values())),
        [" | ".join([labels[i].summary, *labels[i].anchors]) for i in demanded if i not in paired],
        [item["text"] for i, item in enumerate(checklist.items) if i not in real],
        lost,
    )


def share(count: int, total: int) -> str:
    return f"{count}/{total}, {count / total:.0%}" if total else "none"


def print_row(name: str, scores: list[Score]) -> None:
    demanded, items = sum(each.demanded for each in scores), sum(each.items for each in scores)
    print(
        f"| {name} | {sum(each.pages for each in scores) or ''} "
        f"| {share(demanded - sum(len(each.missed) for each in scores), demanded)} "
        f"| {share(items - sum(len(each.false) for each in scores), items)} "
        f"| {share(sum(each.strictly_real for each in scores), items)} "
        f"| {sum(each.seconds for each in scores) * 1000:.0f} ms |"
    )


def report(scores: list[Score], is_verbose: bool) -> None:
    for each in scores:
        faults = {"Anchor not found": each.lost_anchors}
        if is_verbose:
            faults |= {"Missed": each.missed, "False": each.false}
        for fault, texts in faults.items():
            for text in texts:
                print(f"{each.name}: {fault}: {text}")
    print("\n| Sheet | Pages | Found | Real | Real, without borderline | Time |")
    print("|---|---|---|---|---|---|")
    for each in scores:
        print_row(each.name, [each])
    print_row("All", scores)


def score_folder(sheets: Path, labels: Path, extract: Callable[[Path], Checklist]) -> list[Score]:
    return [
        score(sheet.name, extract(sheet), read_labels(path))
        for sheet in sorted(sheets.iterdir())
        if (path := labels / f"{sheet.name}.txt").exists()
    ]


def extract_by_command(hone: str, sheet: Path) -> Checklist:
    """With no model. The time is that of the whole command."""

    def spec(option: str) -> Any:
        command = [hone, "spec", option, "--data", data, str(sheet)]
        done = subprocess.run(command, capture_output=True, text=True, check=False)
        if done.returncode != 0:
            raise SystemExit(done.stderr.strip() or done.stdout)
        return json.loads(done.stdout)

    with tempfile.TemporaryDirectory() as data:
        read = spec("--sheet")
        start = time.perf_counter()
        items = spec("--json")["requirements"]
        return Checklist(read, items, time.perf_counter() - start)


def main() -> None:
    parser = argparse.ArgumentParser(description="Scores the checklists made of handouts.")
    parser.add_argument("sheets", type=Path)
    parser.add_argument("labels", nargs="?", type=Path, default=Path(__file__).with_suffix(""))
    parser.add_argument("--verbose", action="store_true", help="list misses and false items")
    parser.add_argument("--hone", default="build/hone")
    arguments = parser.parse_args()
    scores = score_folder(
        arguments.sheets, arguments.labels, lambda sheet: extract_by_command(arguments.hone, sheet)
    )
    if not scores:
        raise SystemExit(f"No sheet in {arguments.sheets} has labels in {arguments.labels}.")
    report(scores, arguments.verbose)


if __name__ == "__main__":
    main()
