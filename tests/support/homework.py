"""A session with a handout or checks."""

from urllib.parse import quote

from support.client import Client, Session
from support.waiting import wait_for

HANDOUT = """\
# Lab 4: Tide tables

Due: 14 March 2031, 23:59

## Background

The sea rises and falls twice a day, and harbours publish the heights.

## Part 1: Range

Write a function `tide_range(heights)` that returns the highest height minus the lowest.
Do not use `sorted`.

```
>>> tide_range([3, 9, 4])
6
>>> tide_range([5])
0
```

## Part 2: Report

- Print one line for each day.
- Round every height to 2 decimal places.

## What to hand in

Submit a single file named `tides.py`.
"""

RIGHT = "def tide_range(heights):\n    return max(heights) - min(heights)\n"
WRONG = "def tide_range(heights):\n    return max(heights) + min(heights)\n"


class Homework(Session):
    @classmethod
    def empty(cls, client: Client) -> "Homework":
        return cls(client, client.new_session().id)

    @classmethod
    def start(cls, client: Client, handout: str | bytes = HANDOUT, name: str = "lab4.md"):
        path = f"/api/handouts/{quote(name, safe='')}"
        return cls(client, client.call("POST", path, content=handout)["id"])

    def replace(self, handout: str | bytes, name: str = "lab4.md") -> dict:
        return self.client.call("PUT", f"{self.path}/handout/{name}", content=handout)

    def view(self) -> dict:
        return self.client.get(f"{self.path}/homework")

    def texts(self) -> list[str]:
        return [item["text"] for item in self.view()["checklist"]]

    def item(self, words: str) -> dict:
        """The first item whose text has these words."""
        return next(item for item in self.view()["checklist"] if words in item["text"])

    def tick(self, words: str) -> tuple[str, bool]:
        item = self.item(words)
        return item["status"], item["proved"]

    def add_item(self, text: str, **fields) -> dict:
        return self.client.post(f"{self.path}/checklist", text=text, **fields)

    def change_item(self, words: str, **fields) -> dict:
        return self.client.patch(f"/api/checklist/{self.item(words)['id']}", **fields)

    def add_check(self, definition: dict, **fields) -> dict:
        return self.client.post(f"{self.path}/checks", definition=definition, **fields)

    def confirm_all(self) -> None:
        ids = [check["id"] for check in self.view()["checks"]]
        self.client.post(f"{self.path}/checks/confirm", ids=ids)

    def run_checks(self, **fields) -> list[dict]:
        return self.client.post(f"{self.path}/checks/run", **fields)["checks"]

    def start_refining(self) -> dict:
        return self.client.post(f"{self.path}/refinement")["refinement"]

    def wait_until_refined(self) -> dict:
        wait_for(lambda: self.view()["refinement"]["state"] != "running", "the model's pass")
        return self.view()["refinement"]

    def refine(self) -> dict:
        self.start_refining()
        return self.wait_until_refined()


def call(expression: str, expected: str, **fields) -> dict:
    return {"kind": "call", "call": expression, "expected": expected, **fields}


def run(typed: str, output: str, **fields) -> dict:
    return {"kind": "run", "input": typed, "output": output, **fields}


def rule(form: str, *names: str, **fields) -> dict:
    return {"kind": "rule", "rule": form, "names": names, **fields}
