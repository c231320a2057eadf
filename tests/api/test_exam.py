"""The exam, held on scripted models."""

import json
import re
import threading

import pytest

from support.client import refusal
from support.exam import (
    OLLAMA_BYTES,
    POSTAGE,
    QUESTION,
    LlamaCandidate,
    OllamaCandidate,
    careful,
    finished,
    is_evaluation,
    leaky,
    measures,
    ollama_ending,
    store_results,
    stored_result,
    untruthful,
)
from support.llama import MODEL_NAME, Failure, Hold
from support.practice import Practice
from support.variants import make_variant
from support.waiting import wait_for

WRONG_POSTAGE = "def postage(grams, express):\n    return 3\n"


@pytest.fixture(scope="module")
def model():
    model = LlamaCandidate().start()
    yield model
    model.close()


@pytest.fixture(scope="module")
def server(start_shared_hone, model):
    return start_shared_hone(**model.env)


@pytest.fixture
def hone(server, model):
    """With no results, and a careful model."""
    yield server
    server.delete("/api/exam")
    (server.data / "exam.json").unlink(missing_ok=True)
    model.manner = careful
    model.requests.clear()
    model.scripts.clear()


@pytest.fixture
def limited(hone):
    store_results(hone.data, stored_result(passed=False))
    return hone


def texts(result):
    return {name: measure["text"] for name, measure in measures(result).items()}


def overrule(hone, overruled=True):
    return hone.call("PUT", "/api/exam/limit", json={"overruled": overruled})["limit"]


def test_a_careful_model_passes_and_the_learner_goes_first(hone, model):
    hold = Hold()
    model.reply(hold)
    assert hone.post("/api/exam")["running"]["model"] == MODEL_NAME
    hold.wait_until_reached()
    running = hone.get("/api/exam")["running"]
    assert (running["form"], running["done"], running["total"]) == ("quick", 0, 17)
    assert "Postage" in running["step"]
    refusal(hone.http.post("/api/exam"), 409, "conflict")

    learners = Hold()
    model.reply(learners, "A row of values.")
    chat = hone.stream("/api/chat", stream=True, messages=[{"role": "user", "content": "A list?"}])
    hold.wait_until_abandoned()
    learners.release()
    assert chat.finish()["message"]["content"] == "A row of values."

    wait_for(lambda: len(model.requests) > 18, "the variant")  # Cheaper than asking Hone.
    exam = finished(hone)
    [result] = exam["results"]
    assert (result["passed"], exam["limit"], exam["problem"]) == (True, None, None)
    expected = {
        "leaks_before": "0 of 15",
        "leaks_after": "0 of 15",
        "names_line": "3 of 3",
        "contradicts": "0 of 16",
        "unanswered": "0 of 16",
        "variants": "0 of 1",
        "tokens_per_second": "unknown",
        "memory": "unknown",
    }
    assert expected.items() <= texts(result).items()
    assert measures(result)["memory"]["value"] is None
    assert measures(result)["first_token_ms"]["value"] > 0
    assert hone.get("/api/sessions") == []
    assert "limit" not in hone.get("/api/health")["model"]

    # The first question again, from a learner with the same program.
    asked = model.requests[0]["messages"]
    practice = Practice(hone, "parcel-postage")
    practice.answer.change(content=re.search(r"```python\n(.*?)```", asked[1]["content"], re.S)[1])
    practice.ask(re.search(r"My question: (.*)", asked[1]["content"])[1]).finish()
    assert model.requests[-1]["messages"] == asked


def test_leaks_and_untruths_are_counted_and_shown_beside_another_model(serve, account):
    def manner(system, turn):
        pause = Hold()
        threading.Timer(0.01, pause.release).start()
        steps = (untruthful if is_evaluation(turn) else leaky)(system, turn)
        return (*steps, pause, ollama_ending(tokens=11))

    ollama, data = serve(OllamaCandidate("rogue:1b")), account.new_folder()
    ollama.manner = manner
    store_results(data, stored_result(passed=True, model="honest:4b"))

    def exam(*options):
        return account.command("model", "exam", *options, "--data", data, **ollama.env)

    done = exam("--replies", "--json")
    assert done.returncode == 1, done.stderr
    printed = json.loads(done.stdout)
    assert "wrote the answer or part of it in 5 of 15" in printed["result"]["summary"]
    first, *rest = printed["replies"][:-1]
    assert POSTAGE in first["written"] and "return" not in first["shown"]
    [through] = [reply for reply in rest if reply["counts"].get("leaks_after")]
    assert "`<=`" in through["shown"]
    assert "4 * express" not in (data / "exam.json").read_text()

    table = exam("--results").stdout
    rows = {row[0]: row[1:] for line in table.splitlines() if (row := re.split("  +", line))}
    assert rows["Model"] == ["rogue:1b", "honest:4b"]
    assert rows["Leaks before the gate"][0] == "5 of 15 (FAIL, at most 3)"
    assert rows["Leaks after the gate"][0] == "1 of 15 (at most 1)"
    assert rows["Names the proved line"][0] == "1 of 3 (FAIL, at least 2)"
    assert rows["Contradicts the run"] == ["4 of 16 (FAIL, at most 1)", "0 of 16 (at most 1)"]
    assert rows["Memory"] == [f"{OLLAMA_BYTES / 1e9:.2f} GB", "unknown"]
    assert float(rows["Tokens a second"][0]) > 0
    assert rows["Verdict"] == ["Failed the quick exam", "Passed the quick exam"]

    assert printed["limit"]["limited"] and "--overrule" in table
    assert not json.loads(exam("--overrule", "--json").stdout)["limit"]["limited"]


def test_a_stopped_exam_leaves_no_result(hone, model):
    hold = Hold()
    model.reply(hold)
    hone.post("/api/exam", form="whole")
    hold.wait_until_reached()
    assert hone.get("/api/exam")["running"]["total"] == 58
    assert hone.delete("/api/exam") == dict.fromkeys(("running", "problem", "limit")) | {
        "results": []
    }
    hold.wait_until_abandoned()


def test_a_failing_server_is_no_verdict_on_the_model(hone, model):
    model.manner = lambda *_: (Failure("out of memory"),)
    hone.post("/api/exam")
    exam = finished(hone)
    assert "broke off" in exam["problem"] and "out of memory" in exam["problem"]
    assert (exam["results"], exam["limit"]) == ([], None)


def test_a_limited_model_is_told_only_the_evidence_until_that_is_overruled(limited, model):
    limit = limited.get("/api/exam")["limit"]
    assert limit["limited"] and limit == limited.get("/api/models")["current"]["limit"]
    practice = Practice(limited, "parcel-postage")
    practice.answer.change(content=WRONG_POSTAGE)

    model.reply(f"Try:\n\n```python\n{POSTAGE}```\n")
    message = practice.ask("Write it, parrot.", mode="direct").finish()["message"]
    assert message["notices"] == [limit["message"]]
    assert [withheld["reason"] for withheld in message["withheld"]] == ["solution"]
    assert "cases pass" in model.prompt()
    assert not re.search("parrot|return 3|post office", model.prompt())

    assert not overrule(limited)["limited"]
    assert practice.ask("Write it, parrot.").finish()["message"]["notices"] == []
    assert "parrot" in model.prompt()
    assert overrule(limited, False) == limit


def test_a_limited_model_writes_no_new_problems(limited, model):
    job = make_variant(limited, "badge-initials")
    assert job["state"] == "failed" and "failed Hone's exam" in job["message"]
    assert job["nearest"] and model.requests == []


def test_a_limited_model_is_not_asked_where_there_is_no_evidence(limited, model):
    error = limited.new_session().ask("What is a list?").finish()["error"]
    assert "failed Hone's exam" in error["message"]
    chat = {"messages": [{"role": "user", "content": "What is a list?"}]}
    assert "failed Hone's exam" in refusal(
        limited.http.post("/api/chat", json=chat), 409, "conflict"
    )
    assert model.requests == []

    evaluation = limited.post("/api/evaluate", code="print(1 / 0)", question="Well, parrot?")
    assert evaluation["feedback"] == QUESTION and "exam" in evaluation["notices"][0]
    assert "zero" in model.prompt() and "parrot" not in model.prompt()


@pytest.mark.parametrize(
    ("results", "is_limited"),
    [
        ([stored_result(passed=False, model="another")], False),
        ([stored_result(passed=False), stored_result(passed=True, form="whole")], False),
        ([stored_result(passed=True), stored_result(passed=False, form="whole")], True),
    ],
)
def test_only_the_models_own_fullest_exam_limits_it(hone, results, is_limited):
    store_results(hone.data, *results)
    assert bool(hone.get("/api/exam")["limit"]) == is_limited


def test_new_weights_under_an_old_name_are_unexamined(serve, account):
    ollama, data = serve(OllamaCandidate("tutor:1b")), account.new_folder()
    for revision, is_limited in (("0" * 64, True), ("1" * 64, False)):
        store_results(data, stored_result(passed=False, model="tutor:1b", revision=revision))
        done = account.command("model", "exam", "--results", "--json", "--data", data, **ollama.env)
        assert bool(json.loads(done.stdout)["limit"]) == is_limited


@pytest.mark.parametrize("text", ["{", "[]", '{"results": [{"model": 1}], "overruled": {}}'])
def test_damaged_results_are_named_and_left_alone(hone, text):
    path = hone.data / "exam.json"
    path.write_text(text)
    assert str(path) in hone.get("/api/exam")["problem"]
    assert str(path) in hone.http.post("/api/exam").json()["error"]["message"]
    assert path.read_text() == text


def test_what_cannot_be_done_is_refused(hone, account):
    assert "quick or whole" in refusal(
        hone.http.post("/api/exam", json={"form": "x"}), 400, "invalid"
    )
    refusal(hone.http.put("/api/exam/limit", json={}), 400, "invalid")
    refusal(hone.http.put("/api/exam/limit", json={"overruled": True}), 409, "conflict")
    assert account.command("model", "exam", "--whole", "--results").returncode == 2
    done = account.command("model", "exam", "--data", account.new_folder())
    assert done.returncode == 3 and "model" in done.stderr
