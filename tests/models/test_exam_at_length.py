"""More exams of scripted models. They need no weights, but are too slow for every run."""

import json
import subprocess

import pytest

from support.exam import LlamaCandidate, careful, leaky, measures, untruthful
from support.stand_in import StandIn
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


@pytest.mark.parametrize(
    ("manner", "failures"),
    [(leaky, {"leaks_before", "names_line"}), (untruthful, {"contradicts", "names_line"})],
)
def test_a_model_on_hones_own_server_fails_for_its_own_faults(serve, account, manner, failures):
    model = serve(LlamaCandidate())
    model.manner = manner
    stand_in = StandIn(account.new_folder(), model)
    done = account.command(
        "model", "exam", "--json", "--data", account.new_folder(), **stand_in.env
    )
    printed = json.loads(done.stdout)
    marks = measures(printed["result"])
    assert {name for name, measure in marks.items() if measure["passed"] is False} == failures
    assert (done.returncode, printed["limit"]["model"]) == (1, stand_in.file.name)
    assert marks["memory"]["value"] > 1_000_000
    [launch] = stand_in.launches
    launch.wait_until_ended()
