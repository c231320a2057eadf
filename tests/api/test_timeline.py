"""The event log, and the notebook as it was at any point of it."""

import pytest

from support.client import refusal
from support.history import RandomEditor, live_state, past_state


def test_every_change_is_an_event_in_order(start_hone, llama):
    hone = start_hone(**llama.env)
    session = hone.new_session(title="First")
    session.change(title="Second")
    session.change(mode="direct")
    options = session.change(options={"flags": "-O1"})["options"]
    session.add("# Plan", kind="note")
    cell = session.add("1")
    revision = cell.change(content="open('out', 'w').close()")["revision"]
    cell.change(position=0)
    cell.delete()
    cell.restore()
    session.write("in", "abc")
    hone.delete(session.file_path("in"))
    cell.run()
    session.restart()
    llama.reply("Look again.")
    session.ask("Why?").finish()

    expected = [
        ("session_created", {"title": "First"}),
        ("session_renamed", {"title": "Second"}),
        ("mode_changed", {"mode": "direct"}),
        ("options_changed", options),
        ("cell_added", {"kind": "note", "content": "# Plan"}),
        ("cell_added", {"cell_id": cell.id, "language": "python", "content": "1"}),
        ("cell_edited", {"cell_id": cell.id, "content": "open('out', 'w').close()"}),
        ("cell_moved", {"cell_id": cell.id, "position": 0}),
        ("cell_deleted", {"cell_id": cell.id, "position": 0}),
        ("cell_restored", {"cell_id": cell.id, "position": 0}),
        ("file_written", {"name": "in", "size": 3, "by": "learner"}),
        ("file_deleted", {"name": "in", "by": "learner"}),
        ("run_started", {"cell_id": cell.id, "revision": revision}),
        ("file_written", {"name": "out", "size": 0, "by": "program"}),
        ("run_finished", {"cell_id": cell.id, "revision": revision, "outcome": "ok"}),
        ("python_restarted", {}),
        ("tutor_asked", {"content": "Why?", "mode": "direct"}),
        ("tutor_replied", {"content": "Look again.", "status": "done", "label": "hint"}),
    ]
    events = session.events()
    assert [event["type"] for event in events] == [name for name, _ in expected]
    for event, (_, payload) in zip(events, expected, strict=True):
        assert {key: event["payload"][key] for key in payload} == payload
    numbers = [event["seq"] for event in events]
    assert numbers == sorted(set(numbers))


def test_pages_join_up_and_hold_only_this_sessions_events(shared_hone, session):
    other = shared_hone.new_session()
    for number in range(5):
        session.add(str(number))
        other.add("elsewhere")
    first = shared_hone.get(f"{session.path}/timeline", limit=3)
    second = shared_hone.get(f"{session.path}/timeline", limit=3, after=first["next"])
    assert second["next"] is None
    events = first["events"] + second["events"]
    assert [event["payload"].get("content") for event in events] == [None, *"01234"]


def test_the_past_shows_the_result_that_a_cell_had_then(session):
    cell = session.add("'old'")
    cell.run()
    cell.change(content="'new'")
    cell.run()
    states = [session.cells_at(event["seq"]) for event in session.events()]
    assert states[0] == []
    assert [(past["content"], (past["last_run"] or {}).get("value")) for [past] in states[1:]] == [
        ("'old'", None),
        ("'old'", None),
        ("'old'", "'old'"),
        ("'new'", "'old'"),
        ("'new'", "'old'"),
        ("'new'", "'new'"),
    ]


@pytest.mark.parametrize("seed", range(3))
def test_a_random_history_replays_exactly(start_hone, llama, seed):
    session = start_hone(**llama.env).new_session()
    editor = RandomEditor(session, seed)
    history = {}
    for _ in range(70):
        editor.step()
        state = history[session.last()] = live_state(session)
        fields = ("id", "content", "language", "kind")
        assert [{name: cell[name] for name in fields} for cell in state["cells"]] == editor.cells
    for seq, state in history.items():
        assert past_state(session, seq) == state, f"after event {seq}"
    assert session.last() == max(history), "replay changes nothing"


def test_every_version_of_a_long_run_of_typing_comes_back(session):
    cell = session.add("")
    texts = {}
    for length in range(1, 80):
        text = ("größe = 1\n" * 8)[:length] + "\nprint(größe)"
        texts[cell.change(content=text)["revision"]] = text
    assert {seq: session.cells_at(seq)[0]["content"] for seq in texts} == texts
    assert [event["payload"]["content"] for event in session.events()[2:]] == list(texts.values())


def step(session, **query):
    return session.client.get(f"{session.path}/timeline/step", **query)["seq"]


def test_stepping_keeps_to_the_chosen_lanes(shared_hone, session):
    cell = session.add("1 / 0")
    cell.run()
    cell.change(content="1")
    cell.run()
    session.change(mode="direct")
    lanes = ["other", "edit", "other", "error", "edit", "other", "run", "mode"]
    assert [event["lane"] for event in session.events()] == lanes

    assert [step(session, after=seq, lanes="run,error") for seq in (0, 4, 7)] == [4, 7, None]
    assert [step(session, before=seq, lanes="edit") for seq in (99, 5, 2)] == [5, 2, None]
    assert [step(session, after=7), step(session, after=8), step(session, before=1)] == [
        8,
        None,
        None,
    ]
    marks = shared_hone.get(f"{session.path}/timeline/overview")["marks"]
    assert {lane: seqs for lane, seqs in marks.items() if seqs} == {
        "error": [4],
        "run": [7],
        "mode": [8],
    }
    wrong = shared_hone.http.get(f"{session.path}/timeline/step", params={"lanes": "run,lunch"})
    assert "lunch" in refusal(wrong, 400, "invalid")


def test_an_annotation_is_found_at_the_point_that_it_is_about(shared_hone, session):
    session.add("1").change(content="2")
    path = f"{session.path}/annotations"
    note = shared_hone.post(path, text="Said <b>aloud</b>", at=2, dictated=True)
    assert (note["at"], note["text"], note["dictated"]) == (2, "Said <b>aloud</b>", True)
    assert step(session, after=0, lanes="note") == 2
    assert shared_hone.get(f"{session.path}/state", at=2)["annotations"] == [note]
    assert shared_hone.get(f"{session.path}/state", at=3)["annotations"] == []

    refusal(shared_hone.http.post(path, json={"text": " "}), 400, "invalid")
    refusal(shared_hone.http.post(path, json={"text": "Later", "at": 99}), 400, "invalid")
    refusal(shared_hone.http.post(path, json={"text": "x" * 10_001}), 413, "too_large")
    assert shared_hone.get(path) == [note]
    shared_hone.delete(f"/api/annotations/{note['id']}")
    assert step(session, after=0, lanes="note") is None


def test_a_cell_is_restored_from_any_point_even_after_its_deletion(shared_hone, session):
    session.add("first")
    cell = session.add("old")
    then = session.last()
    cell.change(content="int new;", language="c")
    cell.delete()
    restored = shared_hone.post(f"{cell.path}/revert", at=then)
    assert (restored["content"], restored["language"], restored["position"]) == ("old", "python", 1)
    assert session.cells_at(then + 1)[1]["content"] == "int new;"


def test_restoring_overwrites_no_edit_that_the_tab_has_not_seen(shared_hone, session):
    cell = session.add("old")
    seen = cell.change(content="seen")["revision"]
    cell.change(content="from another tab")
    revert = f"{cell.path}/revert"
    refusal(shared_hone.http.post(revert, json={"at": 2, "revision": seen}), 409, "conflict")
    assert "had not been made" in refusal(
        shared_hone.http.post(revert, json={"at": 1}), 400, "invalid"
    )
    assert cell.read()["content"] == "from another tab"
