"""Measures how soon the tutor starts to answer, on a real llama-server.

    scripts/build && python3 bench/tutor.py MODEL.gguf [--llama-server PATH]

Each round checks a wrong answer and asks about it twice: cold, and after Hone has sent the prompt
ahead. The second conversation goes on up the ladder. A figure is a ratio from the same run.
"""

from __future__ import annotations

import argparse
import statistics
import tempfile
import time
from pathlib import Path

from llama import Learner, Reply, call, llama_serving, parse_arguments
from runner import Server, report, serving

MISTAKES = [
    "parcel-postage/edge-in-next-band.py",
    "rain-gauge/day-as-index.py",
    "quiet-seats/offers-taken-seats.py",
]
QUESTION = "Why does it fail?"
FOLLOW_UPS = ["I still do not see it.", "Where should I look?", "I do not follow.", "And then?"]


def forget(url: str) -> None:
    call(f"{url}/completion", {"prompt": "Once upon a time", "n_predict": 1})


def wait_for_reading(url: str) -> float:
    """Returns how long the server took over what was sent ahead, to the second."""
    start = time.perf_counter()
    time.sleep(1)
    while call(f"{url}/slots")[0]["is_processing"]:
        time.sleep(1)
    return time.perf_counter() - start


def first_token(reply: Reply) -> float:
    return float(reply.evidence_at + reply.last["usage"]["first_token_ms"] / 1000)


def reuse(reply: Reply) -> float:
    usage = reply.last["usage"]
    return float(usage["cached_tokens"] / usage["prompt_tokens"])


def bench(url: str, without: Server, with_prefill: Server) -> None:
    pairs, readings, shares = [], [], []
    for mistake in MISTAKES:
        forget(url)
        cold = Learner(without, mistake).ask(QUESTION)
        forget(url)
        learner = Learner(with_prefill, mistake)
        readings.append(wait_for_reading(url))
        pairs.append((cold, learner.ask(QUESTION)))
        shares.append([reuse(learner.ask(question)) for question in FOLLOW_UPS])

    print("| Work | Against | Hone | Ratio | Target |\n|---|---|---|---|---|")
    report(
        "The first token, against the same prompt sent cold",
        "0.5×",
        [(first_token(cold), first_token(warm)) for cold, warm in pairs],
    )
    report(
        "The first whole sentence, likewise",
        "none",
        [(cold.first_words_at, warm.first_words_at) for cold, warm in pairs],
    )
    report(
        "The evidence, against the first token",
        "before it",
        [(first_token(warm), warm.evidence_at) for _, warm in pairs],
    )
    print(f"\nWhat was sent ahead took {statistics.median(readings):.0f} s to read.")
    for rung, reused in enumerate(zip(*shares), 2):
        print(
            f"A follow-up at rung {rung} reused {min(reused):.0%} to {max(reused):.0%}; target 80%."
        )


def main() -> None:
    arguments = parse_arguments(argparse.ArgumentParser(description="Measures the tutor's speed."))
    flags = ["--parallel", "1", "--ctx-size", "4096"]
    with tempfile.TemporaryDirectory() as folder, llama_serving(arguments, *flags) as url:
        model = {"HONE_MODEL_API": "llama", "HONE_MODEL_URL": url}
        with (
            serving(arguments.hone, Path(folder, "cold"), **model, HONE_MODEL_PREFILL="0") as cold,
            serving(arguments.hone, Path(folder, "warm"), **model) as warm,
        ):
            bench(url, cold, warm)


if __name__ == "__main__":
    main()
