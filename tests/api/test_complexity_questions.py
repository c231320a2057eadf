"""The tutor's answer to a question about complexity."""

import pytest

from support.growth import CALL, QUADRATIC

QUESTION = "What is the time complexity of my code?"
HINTED = QUADRATIC.replace("(shells):", "(shells: list[int]):")


def ask(session, question=QUESTION, **fields):
    stream = session.ask(question, **fields)
    assert stream.finish()["done"]
    return stream, stream.values("evidence")[-1].get("complexity")


def test_without_a_model_hone_explains_the_measurement_itself(session):
    cell = session.add(QUADRATIC)
    stream, complexity = ask(session, cell_id=cell.id, call=CALL)
    assert (complexity["basis"], complexity["growth"]["time"]) == ("measured", "O(n^2)")
    assert "a pass over the others" in stream.text
    assert "not a proof" in stream.text
    assert session.messages()[-1]["evidence"]["complexity"] == complexity


@pytest.mark.parametrize(
    ("code", "question"),
    [
        ("def size(box):\n    return len(box.items\n", QUESTION),
        (HINTED, "What is big O notation?"),
        (HINTED, "What is the complexity of heapsort?"),
    ],
)
def test_with_no_measurement_the_answer_is_reasoning_to_verify(session, code, question):
    stream, complexity = ask(session, question, cell_id=session.add(code).id)
    assert complexity == {"basis": "reasoning"}
    assert "reasoning to verify" in stream.text


def test_a_models_cell_is_not_run_for_a_question(session):
    stream, complexity = ask(session, cell_id=session.add(HINTED, origin="model").id)
    assert complexity == {"basis": "reasoning"}
    assert "A model wrote this cell" in stream.text


def test_a_model_words_the_measurement_and_is_corrected_if_it_departs(start_hone, llama):
    hone = start_hone(**llama.env)
    session = hone.new_session()
    cell = session.add(HINTED)
    llama.reply("One loop makes it O(n log n).")
    stream, complexity = ask(session, "Is count_kinds linear?", cell_id=cell.id)
    assert complexity["basis"] == "measured"
    assert "O(n^2)" in llama.prompt()
    assert "time is O(n^2)" in stream.values("notice")[-1]

    llama.reply("Line 4 searches a list, which is O(n), so all of it is O(n²).")
    messages = [{"role": "user", "content": QUESTION}]
    (notice,) = hone.post("/api/chat", messages=messages, code=HINTED)["notices"]
    assert "O(n^2)" in notice

    llama.reply("It is O(n log n).")
    (notice,) = hone.post("/api/chat", messages=messages)["notices"]
    assert "reasoning to verify" in notice
