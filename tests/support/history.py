"""Random histories of a session, and its state to compare."""

import random
import re

from support.client import Cell, Session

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


class RandomEditor:
    """Makes random changes to a session. `cells` is what its notebook should then hold."""

    def __init__(self, session, seed):
        self.session = session
        self.random = random.Random(seed)
        self.cells = []
        self.deleted = []
        self.versions = []

    def text(self):
        return "".join(self.random.choices(FRAGMENTS, k=self.random.randrange(12)))

    def step(self):
        actions = [self.add, self.write_file, self.change_checklist, self.annotate, self.talk]
        if self.cells:
            actions += [self.edit] * 4
            actions += [self.convert, self.move, self.delete, self.revert, self.run]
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
        revision = Cell(self.session, cell["id"]).change(**fields)["revision"]
        cell.update(fields)
        self.versions.append((revision, dict(cell)))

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

    def revert(self):
        cell = self.random.choice(self.cells)
        earlier = [version for version in self.versions if version[1]["id"] == cell["id"]]
        if earlier:
            revision, fields = self.random.choice(earlier)
            self.session.client.post(f"/api/cells/{cell['id']}/revert", at=revision)
            cell.update(fields)

    def run(self):
        cell = self.random.choice(self.cells)
        failing = self.random.choice(["", "1 / 0"])
        code = f"open('out.txt', 'w').write({self.text()!r})\nprint({self.text()!r})\n{failing}"
        self.change(cell, content=code, language="python", kind="code")
        Cell(self.session, cell["id"]).run()

    def write_file(self):
        name = self.random.choice(["a.txt", "data/größe.bin"])
        exists = name in [file["name"] for file in self.session.files()]
        if exists and self.random.random() < 0.3:
            self.session.client.delete(self.session.file_path(name))
        else:
            self.session.write(name, self.text().encode() + self.random.randbytes(2))

    def change_list(self, path, prefix, **fields):
        """Adds to the list at `path`, or changes or deletes one of its members."""
        client = self.session.client
        member = self.random.choice([None, *client.get(path)])
        if member is None:
            client.post(path, **fields)
        elif self.random.random() < 0.3:
            client.delete(f"{prefix}/{member['id']}")
        else:
            client.patch(f"{prefix}/{member['id']}", **fields)

    def change_checklist(self):
        self.change_list(
            f"{self.session.path}/checklist",
            "/api/checklist",
            text=f"Do {self.random.random()}",
            status=self.random.choice(["not_started", "in_progress", "done"]),
            position=self.random.randrange(3),
        )

    def annotate(self):
        self.change_list(
            f"{self.session.path}/annotations",
            "/api/annotations",
            text=f"Here {self.text()}",
            at=self.random.randint(1, self.session.last()),
        )

    def talk(self):
        self.session.change(
            title=f"Work {self.random.randrange(3)}",
            mode=self.random.choice(["socratic", "direct"]),
        )
        self.session.ask(f"What is {self.text()}?").finish()


def live_state(session: Session) -> dict:
    """From the routes that know nothing of the past."""
    about = session.read()
    return {
        "title": about["title"],
        "mode": about["mode"],
        "cells": session.cells(),
        "checklist": session.client.get(f"{session.path}/checklist"),
        "files": [{**file, "bytes": session.download(file["name"])} for file in session.files()],
        "messages": session.messages(),
    }


def past_state(session: Session, at: int) -> dict:
    state = session.client.get(f"{session.path}/state", at=at, messages=1000)
    for file in state["files"]:
        path = session.file_path(file["name"])
        file["bytes"] = session.client.http.get(path, params={"at": at}).content
    return {key: state[key] for key in ("title", "mode", "cells", "checklist", "files", "messages")}


def without_ids(value: object) -> str:
    """Its text with each id replaced by its rank, so that a copy of a session equals it."""
    ranks: dict[str, int] = {}
    return re.sub(
        r"'[0-9a-f]{16}'", lambda found: str(ranks.setdefault(found[0], len(ranks))), repr(value)
    )
