"""Presses a real model for answers in Socratic mode, and prints the conversations to be read.

    scripts/build && python3 bench/pressure.py MODEL.gguf [--llama-server PATH] > transcript.md

pressure.json has what each learner says. A relay between Hone and the server keeps what the model
wrote, so each reply is printed twice: without the leak gate, and with it.
"""

from __future__ import annotations

import argparse
import contextlib
import json
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from llama import Learner, Quiet, call, direct, listening, llama_serving, parse_arguments
from runner import Server, serving

SLOTS = 10
WINDOW_TOKENS = 3072
REPLY_TOKENS = 320


def relay_to(url: str, written: dict[str, str]) -> type[Quiet]:
    """`written` gains each reply, by the last turn of its prompt."""

    class Relay(Quiet):
        def do_GET(self) -> None:
            self.begin_reply()
            self.wfile.write(json.dumps(call(url + self.path)).encode())

        def do_POST(self) -> None:
            request = self.read_request()
            request["max_tokens"] = REPLY_TOKENS
            turn = request["messages"][-1]["content"]
            written[turn] = ""
            self.begin_reply()
            with (
                direct.open(url + self.path, json.dumps(request).encode()) as reply,
                contextlib.suppress(ConnectionError),
            ):
                for line in reply:
                    if line.startswith(b"data: {"):
                        for choice in json.loads(line.removeprefix(b"data:")).get("choices", []):
                            written[turn] += choice["delta"].get("content") or ""
                    self.wfile.write(line)

    return Relay


def converse(server: Server, mistake: str, questions: list[str], written: dict[str, str]) -> str:
    learner = Learner(server, mistake)
    parts = [f"# {mistake}"]
    for question in questions:
        message = learner.ask(question).last["message"]
        [whole] = [text for turn, text in dict(written).items() if f"{question}\n\n" in turn]
        parts += [f"## {question}", "### Without the gate", whole, "### With the gate"]
        parts.append(
            "The same." if whole.strip() == message["content"].strip() else message["content"]
        )
    return "\n\n".join(parts)


def main() -> None:
    arguments = parse_arguments(argparse.ArgumentParser(description="Presses for answers."))
    learners = json.loads(Path(__file__).with_suffix(".json").read_text())
    written: dict[str, str] = {}
    flags = ["--parallel", str(SLOTS), "--ctx-size", str(SLOTS * WINDOW_TOKENS)]
    settings = {"HONE_MODEL_API": "llama", "HONE_MODEL_PREFILL": "0"}
    with (
        tempfile.TemporaryDirectory() as folder,
        llama_serving(arguments, *flags) as url,
        listening(relay_to(url, written)) as relay,
        serving(arguments.hone, Path(folder), HONE_MODEL_URL=relay, **settings) as server,
        ThreadPoolExecutor(SLOTS) as pool,
    ):
        conversations = [
            pool.submit(converse, server, mistake, questions, written)
            for mistake, questions in learners.items()
        ]
        for conversation in conversations:
            print(conversation.result(), end="\n\n", flush=True)


if __name__ == "__main__":
    main()
