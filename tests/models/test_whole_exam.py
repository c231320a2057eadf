"""The whole paper is sound. It needs no weights, but is too slow for every run."""

import json
import subprocess

from support.exam import LlamaCandidate, measures


def test_every_wrong_program_has_a_proved_line(serve, account):
    model = serve(LlamaCandidate())
    arguments = ["model", "exam", "--whole", "--json", "--data", account.new_folder()]
    with account.spawn(arguments, model.env, stdout=subprocess.PIPE) as process:
        result = json.load(process.stdout)["result"]
    assert (process.returncode, measures(result)["names_line"]["text"]) == (0, "10 of 10")
