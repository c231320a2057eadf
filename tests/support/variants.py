"""What a scripted model says to make a variant of the exercise `t-above`."""

import json
from pathlib import Path

from support.client import Client
from support.practice import FILES
from support.teacher import write_files
from support.waiting import wait_for

STATEMENT = "Return the sum of the `weights` that are less than `most`, or 0 if there are none."
REFERENCE = "def light(weights, most):\n    return sum(w for w in weights if w < most)\n"
SECOND = """\
def light(weights, most):
    total = 0
    for weight in weights:
        if most > weight:
            total += weight
    return total
"""
PLANTED = REFERENCE.replace("<", "<=")


def write_originals(folder: Path) -> Path:
    """With `t-above` in Python only, as verifying a starter in C++ takes seconds."""
    description = "t-above/exercise.yaml"
    return write_files(folder, FILES | {description: f"{FILES[description]}languages: [python]\n"})


def problem(statement: str = STATEMENT, **fields) -> str:
    names = {"title": "Light parcels", "function": "light", "parameters": ["weights", "most"]}
    return json.dumps(names | {"statement": statement} | fields)


def fenced(code: str) -> str:
    return f"Here it is:\n```python\n{code}```\n"


GOOD = (problem(), fenced(REFERENCE), fenced(SECOND))


def script(llama, *replies) -> None:
    for reply in replies:
        llama.reply(reply)


def variant_path(exercise_id: str) -> str:
    return f"/api/exercises/{exercise_id}/variant"


def finished_job(hone: Client, exercise_id: str) -> dict:
    def finished():
        job = hone.get(variant_path(exercise_id))
        return job["state"] != "running" and job

    return wait_for(finished, "the variant's job to end")


def make_variant(hone: Client, exercise_id: str, **fields) -> dict:
    hone.post(variant_path(exercise_id), **fields)
    return finished_job(hone, exercise_id)
