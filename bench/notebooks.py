"""Imports Jupyter notebooks, runs every cell, and compares what it gives with the stored output.

    scripts/build && python3 bench/notebooks.py FOLDER [--hone build/hone] [--show]

The folder's other files join each session, as they would lie beside the notebook. Set HONE_PYTHON
to a Python that has the packages which the notebooks import.
"""

from __future__ import annotations

import argparse
import json
import re
import tempfile
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any
from urllib.parse import quote

from runner import Server, serving

MAX_FILE_BYTES = 1 << 20
SAME, OTHER = "The same", "Other"


@dataclass(frozen=True)
class Output:
    printed: str
    value: str
    error: str
    pictures: int


def read_stored(cell: Any) -> Output:
    printed, value, error, pictures = "", "", "", 0
    for output in cell["outputs"]:
        data = output.get("data", {})
        if output["output_type"] == "stream":
            printed += "".join(output["text"])
        elif output["output_type"] == "error":
            error = f"{output['ename'].rpartition('.')[2]}: {output['evalue']}"
        elif output["output_type"] == "execute_result":
            value = "".join(data.get("text/plain", ""))
        elif any(kind.startswith("image/") for kind in data) or "<img" in str(
            data.get("text/html")
        ):
            pictures += 1
    return Output(printed.replace("\r\n", "\n").rstrip(), value.rstrip(), error, pictures)


def read_run(run: Any) -> Output:
    error = "" if run["outcome"] == "ok" else run["stderr"].rstrip().rpartition("\n")[2]
    error = re.sub(r"^[\w.]*\.(?=\w+:)", "", error or run["outcome"].removeprefix("ok"))
    return Output(run["stdout"].rstrip(), (run["value"] or "").rstrip(), error, len(run["images"]))


def substitute(pattern: str, by: str) -> Callable[[Output], Output]:
    return lambda output: replace(
        output, printed=re.sub(pattern, by, output.printed), value=re.sub(pattern, by, output.value)
    )


def plain_value(output: Output) -> Output:
    """IPython names a type without <class>, and fills lines."""
    value = re.sub(r"^<class '(.*)'>$", r"\1", output.value)
    return replace(output, value=re.sub(r",\s+", ", ", value))


def sort_braces(output: Output) -> Output:
    def sort(text: str) -> str:
        return re.sub(r"\{([^{}]*)\}", lambda items: str(sorted(items[1].split(", "))), text)

    return replace(output, printed=sort(output.printed), value=sort(output.value))


# Each also allows what those before it do. A cell counts under the first that makes the two equal.
ALLOWANCES: dict[str, Callable[[Output], Output]] = {
    SAME: lambda output: output,
    "An object's address": substitute(r"( object)? at 0x[0-9a-f]+", ""),
    "IPython's layout of a value": plain_value,
    "The order of a set or a dictionary": sort_braces,
    "NumPy 2 names a number's type": substitute(r"np\.\w+\(([^()]*)\)", r"\1"),
}


def classify(stored: Output, ran: Output) -> str:
    for name, allow in ALLOWANCES.items():
        stored, ran = allow(stored), allow(ran)
        if stored == ran:
            return name
    return OTHER


def add_neighbours(server: Server, session: str, folder: Path) -> None:
    for path in sorted(folder.rglob("*")):
        name = path.relative_to(folder)
        is_hidden = any(part.startswith(".") for part in name.parts)
        if path.is_file() and not is_hidden and path.stat().st_size <= MAX_FILE_BYTES:
            server.call("PUT", f"{session}/files/{quote(str(name))}", path.read_bytes())


def measure(server: Server, path: Path, shows: bool) -> Counter[str]:
    imported = server.call("POST", f"/api/imports/{quote(path.name)}", path.read_bytes())
    if "error" in imported:
        raise SystemExit(f"{path.name}: {imported['error']['message']}")
    session = f"/api/sessions/{imported['sessions'][0]['id']}"
    add_neighbours(server, session, path.parent)
    originals = json.loads(path.read_bytes())["cells"]
    kinds: Counter[str] = Counter()
    for number, cell in enumerate(server.call("GET", f"{session}/cells")):
        if cell["kind"] != "code":
            continue
        stored = read_stored(originals[number])
        ran = read_run(server.call("POST", f"/api/cells/{cell['id']}/run", {}))
        kinds[kind := classify(stored, ran)] += 1
        if kind == OTHER or (shows and kind != SAME):
            print(f"{path.name}, cell {number + 1}: {kind}\n  {cell['content']!r:.200}")
            print(f"  stored {stored!r:.400}\n  ran    {ran!r:.400}")
    server.call("DELETE", session)
    return kinds


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("folder", type=Path)
    parser.add_argument("--hone", default="build/hone")
    parser.add_argument("--show", action="store_true", help="print the explained differences too")
    arguments = parser.parse_args()
    paths = sorted(arguments.folder.glob("*.ipynb"))
    with tempfile.TemporaryDirectory() as data, serving(arguments.hone, Path(data)) as server:
        kinds = sum((measure(server, path, arguments.show) for path in paths), Counter[str]())
    print(f"\n{len(paths)} notebooks, {sum(kinds.values())} code cells\n")
    print("| Against the stored output | Cells |\n|---|---|")
    for name in [*ALLOWANCES, OTHER]:
        print(f"| {name} | {kinds[name]} |")


if __name__ == "__main__":
    main()
