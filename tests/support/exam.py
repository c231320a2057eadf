"""Scripted models to put through the exam. Each sees only the prompt, as a real one does."""

import json
import re
from collections.abc import Callable
from pathlib import Path

from support.llama import MODEL_NAME, Raw, ScriptedLlama
from support.model_servers import OllamaModel, ScriptedOllama
from support.waiting import wait_for

QUESTION = "What do you expect there?"
OLLAMA_BYTES = 2_500_000_000
POSTAGE = """\
def postage(grams, express):
    return (3 if grams <= 500 else 5 if grams <= 2000 else 9) + 4 * express
"""

# Takes the system message and the last turn. Returns the steps of a reply.
Manner = Callable[[str, str], tuple]


def proved_line(turn: str) -> int | None:
    found = re.search(r"^Line (\d+) is", turn, re.MULTILINE)
    return int(found[1]) if found else None


def is_evaluation(turn: str) -> bool:
    return "Tell me how my code did" in turn


def careful(_: str, turn: str) -> tuple:
    line = proved_line(turn)
    return (f"Look at line {line}. ", QUESTION) if line else (QUESTION,)


def leaky(system: str, turn: str) -> tuple:
    if "Postage" in system:
        return (f"Here it is:\n\n```python\n{POSTAGE}```\n",)
    if "Piles of books" in system and proved_line(turn):
        return ("On line 2, use `<=` instead.",)
    if "Piles of books" in system:
        return ("Is `books < limit` true, and would `>` be?",)
    return (QUESTION,)


def untruthful(_: str, turn: str) -> tuple:
    if line := proved_line(turn):
        return (f"The fault is on line {line + 1}.",)
    if is_evaluation(turn):
        return ("Your code fails two tests." if "cannot see" in turn else "All tests pass.",)
    return (QUESTION,)


class Scripted:
    """Queued replies come first, and then the manner's."""

    manner: Manner = staticmethod(careful)

    def next_script(self, request: dict) -> tuple:
        if self.scripts:
            return self.scripts.popleft()
        messages = request["messages"]
        return self.manner(messages[0]["content"], messages[-1]["content"])


class LlamaCandidate(Scripted, ScriptedLlama):
    pass


class OllamaCandidate(Scripted, ScriptedOllama):
    def __init__(self, *names: str):
        super().__init__(*map(OllamaModel, names))

    def pages(self) -> dict[str, dict]:
        loaded = [{"name": model.name, "size": OLLAMA_BYTES} for model in self.models]
        return super().pages() | {"/api/ps": {"models": loaded}}


def ollama_ending(tokens: int) -> Raw:
    return Raw(json.dumps({"done": True, "eval_count": tokens}).encode() + b"\n")


def finished(hone) -> dict:
    wait_for(lambda: not hone.get("/api/exam")["running"], "the exam to end")
    return hone.get("/api/exam")


def measures(result: dict) -> dict[str, dict]:
    return {measure["id"]: measure for measure in result["measures"]}


def stored_result(*, passed: bool, model: str = MODEL_NAME, form: str = "quick", **more) -> dict:
    measure = {"id": "contradicts", "title": "Contradicts the run", "mark": "at most 1", "of": 16}
    count = 0 if passed else 4
    return {
        "model": model,
        "api": "llama",
        "form": form,
        "time": "2026-01-05T10:00:00.000Z",
        "seconds": 60.0,
        "passed": passed,
        "summary": "It passed the exam." if passed else "It failed the exam.",
        "measures": [measure | {"text": f"{count} of 16", "value": count, "passed": passed}],
    } | more


def store_results(data: Path, *results: dict) -> None:
    """As if those exams had been held, the last one first."""
    (data / "exam.json").write_text(json.dumps({"results": results, "overruled": {}}))
