"""The whole paper is sound. It needs no weights, but is too slow for every run."""

import json
import subprocess

from support.exam import LlamaCandidate, careful, measures
from support.variants import fenced, problem

STATEMENT = (
    "Return the minutes that a walk of `metres` takes: one for each whole 80, twice if `uphill`."
)
VARIANT = (
    problem(STATEMENT, title="A walk", function="walk", parameters=["metres", "uphill"]),
    fenced("def walk(metres, uphill):\n    return metres // 80 * (2 if uphill else 1)\n"),
    fenced("def walk(metres, uphill):\n    flat = metres // 80\n    return flat + flat * uphill\n"),
)


def test_every_wrong_program_has_a_proved_line_and_a_good_variant_counts(serve, account):
    model, variant = serve(LlamaCandidate()), iter(VARIANT)

    def manner(system, turn):
        return careful(system, turn) if "You are Hone" in system else (next(variant, "No."),)

    model.manner = manner
    arguments = ["model", "exam", "--whole", "--json", "--data", account.new_folder()]
    with account.spawn(arguments, model.env, stdout=subprocess.PIPE) as process:
        marks = measures(json.load(process.stdout)["result"])
    assert process.returncode == 0
    assert (marks["names_line"]["text"], marks["variants"]["text"]) == ("10 of 10", "1 of 5")
