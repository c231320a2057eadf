"""Counts how many variants by a real model survive, and where the others fall.

    python3 bench/variants.py MODEL.gguf [--attempts 20] [--llama-server PATH] [--hone build/hone]
    python3 bench/variants.py NAME --ollama URL

The attempts go round the built-in exercises, but for the predictions. Before each, the learner
checks one of the exercise's known mistakes, which steers it. `--keep DIR` saves the survivors.
"""

from __future__ import annotations

import argparse
import contextlib
import itertools
import shutil
import statistics
import tempfile
import time
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from llama import LANGUAGES, Learner, llama_serving, parse_arguments
from runner import EXERCISES, Server, serving

POLL_SECONDS = 0.5


def attempt(server: Server, exercise: str) -> Any:
    mistakes = sorted((EXERCISES / exercise / "mistakes").glob("*"))
    if known := [path.name for path in mistakes if path.suffix in LANGUAGES]:
        Learner(server, f"{exercise}/{known[0]}")
    path = f"/api/exercises/{exercise}/variant"
    server = server.another()  # Hone closes a connection that has been idle.
    job = server.call("POST", path, {})
    told, stage, start = 0, None, time.perf_counter()
    while True:
        for setback in job["setbacks"][told:]:
            print(f"            {setback['stage']} failed: {setback['reason']}", flush=True)
            stage = None
        told = len(job["setbacks"])
        if job["state"] != "running":
            return job
        if job["stage"] != stage:
            stage = job["stage"]
            print(f"    {time.perf_counter() - start:4.0f} s  {stage}", flush=True)
        time.sleep(POLL_SECONDS)
        job = server.call("GET", path)


def outcome(job: Any) -> str:
    if job["variant"]:
        return "survived"
    if len(job["setbacks"]) > job["max_repairs"]:
        return f"fell at {job['stage']}"
    return f"ended by an error: {job['message']}"


def report(jobs: list[Any], seconds: list[float]) -> None:
    kept = [job for job in jobs if job["variant"]]
    print(f"\n{len(kept)} of {len(jobs)} survived, in a median {statistics.median(seconds):.0f} s")
    print(f"{sum(not job['setbacks'] for job in kept):4} with no repair")
    print(f"{sum(job['variant']['catches_mistake'] for job in kept):4} caught the planted mistake")
    for name, count in Counter(outcome(job) for job in jobs if not job["variant"]).most_common():
        print(f"{count:4} {name}")
    failed = Counter(setback["stage"] for job in jobs for setback in job["setbacks"])
    print("Failed checks:", ", ".join(f"{stage} {count}" for stage, count in failed.most_common()))


def measure(server: Server, arguments: argparse.Namespace) -> None:
    # The mixed practice, which is not in the folder of any course.
    bank = [
        item["id"]
        for item in server.call("GET", "/api/exercises")
        if item["kind"] != "predict" and (EXERCISES / item["id"]).is_dir()
    ]
    rounds = itertools.islice(itertools.cycle(arguments.exercise or bank), arguments.attempts)
    jobs, seconds = [], []
    try:
        for number, exercise in enumerate(rounds, 1):
            print(f"{number}. {exercise}", flush=True)
            start = time.perf_counter()
            jobs.append(attempt(server, exercise))
            seconds.append(time.perf_counter() - start)
            print(f"    => {outcome(jobs[-1])} ({seconds[-1]:.0f} s)", flush=True)
    finally:
        if jobs:
            report(jobs, seconds)


@contextlib.contextmanager
def model_serving(arguments: argparse.Namespace) -> Iterator[dict[str, str]]:
    """Gives the settings that lead Hone to the model."""
    if arguments.ollama:
        url, name = arguments.ollama, arguments.model
        yield {"HONE_MODEL_API": "ollama", "HONE_MODEL_URL": url, "HONE_MODEL": name}
    else:
        with llama_serving(arguments, "--ctx-size", "4096") as url:
            yield {"HONE_MODEL_API": "llama", "HONE_MODEL_URL": url}


def main() -> None:
    parser = argparse.ArgumentParser(description="Counts the variants that survive.")
    parser.add_argument("--attempts", type=int, default=20)
    parser.add_argument("--exercise", action="append", help="only this one; may be repeated")
    parser.add_argument("--keep", type=Path, help="a folder to copy the survivors to")
    parser.add_argument("--ollama", metavar="URL", help="a running Ollama, which has the model")
    arguments = parse_arguments(parser)
    with (
        model_serving(arguments) as settings,
        tempfile.TemporaryDirectory() as data,
        serving(arguments.hone, Path(data), **settings) as server,
    ):
        try:
            measure(server, arguments)
        finally:
            if arguments.keep and (survivors := Path(data) / "generated").exists():
                shutil.copytree(survivors, arguments.keep, dirs_exist_ok=True)


if __name__ == "__main__":
    main()
