"""A session's checklist, with the learner's own items."""

import random

import pytest

from support.client import refusal


def add(session, text, **fields):
    return session.client.post(f"{session.path}/checklist", text=text, **fields)


def items(session):
    return session.client.get(f"{session.path}/checklist")


def path(item):
    return f"/api/checklist/{item['id']}"


def test_items_are_added_ticked_moved_and_deleted_as_events(shared_hone, session):
    first = add(session, "  Read the <b>größe</b> ")
    second = add(session, "Write it", position=0)
    assert first == {
        "id": first["id"],
        "text": "Read the <b>größe</b>",
        "status": "not_started",
        "position": 0,
        "checked": False,
        "proved": False,
        "origin": "learner",
        "part": "",
        "quote": None,
        "place": None,
        "cell_ids": [],
    }
    moved = shared_hone.patch(path(first), status="done", position=0)
    shared_hone.patch(path(first), status="done", position=0)
    assert items(session) == [moved, {**second, "position": 1}]
    shared_hone.delete(path(first))
    assert items(session) == [second]
    assert [event["type"] for event in session.events()[1:]] == [
        "item_added",
        "item_added",
        "item_changed",
        "item_moved",
        "item_deleted",
    ]
    refusal(shared_hone.http.delete(path(first)), 404, "not_found")


def test_the_checklist_at_any_event_is_as_it_was_then(shared_hone, session):
    chance = random.Random(4)
    expected, history = [], {}
    for step in range(60):
        position = chance.randrange(len(expected) + 2)
        action = chance.choice(["add", "add", "change", "delete"]) if expected else "add"
        if action == "add":
            expected.insert(position, add(session, f"Item {step}", position=position))
        else:
            item = expected.pop(chance.randrange(len(expected)))
            if action == "delete":
                shared_hone.delete(path(item))
            else:
                changed = shared_hone.patch(path(item), text=f"Text {step}", position=position)
                expected.insert(position, changed)
        history[session.events()[-1]["seq"]] = [
            {**item, "position": index} for index, item in enumerate(expected)
        ]
    for seq, checklist in history.items():
        assert shared_hone.get(f"{session.path}/state", at=seq)["checklist"] == checklist


@pytest.mark.parametrize(
    ("change", "status", "code"),
    [
        ({"text": " "}, 400, "invalid"),
        ({"text": "x" * 1001}, 413, "too_large"),
        ({"text": "New", "status": "nearly"}, 400, "invalid"),
        ({"text": "New", "position": -1}, 400, "invalid"),
    ],
)
def test_a_bad_item_is_refused_and_changes_nothing(shared_hone, session, change, status, code):
    item = add(session, "Kept")
    refusal(shared_hone.http.post(f"{session.path}/checklist", json=change), status, code)
    refusal(shared_hone.http.patch(path(item), json=change), status, code)
    assert items(session) == [item]


def test_an_unknown_session_or_item_is_not_found(shared_hone):
    refusal(shared_hone.http.get("/api/sessions/x/checklist"), 404, "not_found")
    refusal(
        shared_hone.http.post("/api/sessions/x/checklist", json={"text": "a"}), 404, "not_found"
    )
    refusal(shared_hone.http.patch("/api/checklist/x", json={"text": "a"}), 404, "not_found")
