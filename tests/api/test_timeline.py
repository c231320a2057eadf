"""The event log, and the notebook as it was at any point of it."""

import random

import pytest

from support.client import Cell

FRAGMENTS = [
    "x = 1\n",
    "größe",
    "🙂",
    "漢字",
    "e\u0301",
    "\r\n",
    "\t",
    '"',
    "\\",
    " ",
    "print(x)\n",
]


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


class RandomEditor:
    """Makes random changes to a session, and the same ones to a plain list."""

    def __init__(self, session, seed):
        self.session = session
        self.random = random.Random(seed)
        self.cells = []
        self.deleted = []

    def text(self):
        return "".join(self.random.choices(FRAGMENTS, k=self.random.randrange(12)))

    def step(self):
        actions = [self.add]
        if self.cells:
            actions += [self.edit, self.edit, self.edit, self.convert, self.move, self.delete]
        if self.deleted:
            actions.append(self.restore)
        self.random.choice(actions)()

    def add(self):
        position = self.random.randint(0, len(self.cells))
        fields = {"content": self.text(), "language": "python", "kind": "code"}
        self.cells.insert(
            position, {"id": self.session.add(**fields, position=position).id, **fields}
        )

    def change(self, cell, **fields):
        Cell(self.session, cell["id"]).change(**fields)
        cell.update(fields)

    def edit(self):
        cell = self.random.choice(self.cells)
        old = cell["content"]
        start, end = sorted(self.random.randint(0, len(old)) for _ in range(2))
        self.change(cell, content=old[:start] + self.text() + old[end:])

    def convert(self):
        self.change(
            self.random.choice(self.cells),
            language=self.random.choice(["python", "c", "cpp"]),
            kind=self.random.choice(["code", "note"]),
        )

    def move(self):
        source, target = (self.random.randrange(len(self.cells)) for _ in range(2))
        self.cells.insert(target, self.cells.pop(source))
        Cell(self.session, self.cells[target]["id"]).change(position=target)

    def delete(self):
        position = self.random.randrange(len(self.cells))
        cell = self.cells.pop(position)
        Cell(self.session, cell["id"]).delete()
        self.deleted.append((position, cell))

    def restore(self):
        position, cell = self.deleted.pop(self.random.randrange(len(self.deleted)))
        Cell(self.session, cell["id"]).restore()
        self.cells.insert(position, cell)


@pytest.mark.parametrize("seed", range(4))
def test_a_random_history_replays_exactly(shared_hone, session, seed):
    editor = RandomEditor(session, seed)
    seq = session.events()[-1]["seq"]
    history = {}
    for _ in range(80):
        editor.step()
        cells = session.cells()
        fields = ("id", "content", "language", "kind")
        assert [{name: cell[name] for name in fields} for cell in cells] == editor.cells
        for event in shared_hone.get(f"{session.path}/timeline", after=seq)["events"]:
            seq = event["seq"]
        history[seq] = cells
    for seq, cells in history.items():
        assert session.cells_at(seq) == cells, f"after event {seq}"
