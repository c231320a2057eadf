"""Writes exercises as a teacher would, and grades answers to them."""

import json
import subprocess
import sys
from pathlib import Path

from support.client import Client
from support.waiting import wait_for


def write_files(folder: Path, files: dict[str, str | bytes]) -> Path:
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content if isinstance(content, bytes) else content.encode())
    return folder


def calls(*cases: tuple) -> list[dict]:
    """Each case is its arguments, and then what is expected."""
    return [{"args": list(case[:-1]), "expect": case[-1]} for case in cases]


def texts(*cases: tuple[str, str]) -> list[dict]:
    return [{"input": given, "expect": expected} for given, expected in cases]


def exercise_files(visible=(), hidden=(), files=None, **keys) -> dict[str, str]:
    """JSON is YAML too. The time limit is one that a busy machine does not reach."""
    keys.setdefault("time_limit", 10)
    if visible or hidden:
        keys["cases"] = [{"visible": list(visible), "hidden": list(hidden)}]
    description = json.dumps(keys, indent=1, ensure_ascii=False)
    return {"exercise.yaml": description, "statement.md": "Do it.\n", **(files or {})}


class Exercise:
    def __init__(self, client: Client, exercise_id: str):
        self.client = client
        self.path = f"/api/exercises/{exercise_id}"

    def read(self) -> dict:
        return self.client.get(self.path)

    def grade(self, code: str, language: str = "python") -> dict:
        return self.client.post(f"{self.path}/grade", code=code, language=language)

    def diagnose(self, code: str, language: str = "python") -> dict:
        return self.client.post(f"{self.path}/diagnose", code=code, language=language)

    def verdicts(self, code: str, language: str = "python") -> list[str]:
        return verdicts(self.grade(code, language))


class Teacher:
    """Adds exercises to the folder of a running Hone."""

    def __init__(self, start_hone, folder: Path):
        self.folder = folder
        self.hone = start_hone(HONE_EXERCISES_DIR=folder)

    def next_id(self) -> str:
        return f"t{len(list(self.folder.iterdir()))}"

    def add(self, files: dict[str, str | bytes]) -> Exercise:
        name = self.next_id()
        write_files(self.folder / name, files)
        exercise = Exercise(self.hone, name)
        wait_for(lambda: self.hone.http.get(exercise.path).is_success or self.problem(name), name)
        assert not self.problem(name)
        return exercise

    def problem(self, name: str) -> list[str]:
        return [text for text in self.hone.get("/api/practice")["problems"] if f"/{name}/" in text]

    def set(self, *arguments, **keys) -> Exercise:
        return self.add(exercise_files(*arguments, **keys))

    def set_calls(self, solution: str, /, visible: list[str], hidden=(), **keys) -> Exercise:
        """A simple exercise file, which expects of each call what the solution gives."""
        names: dict = {}
        exec(solution, names)
        tests = {
            f"{kind}_tests": [f"assert {call} == {eval(call, names)!r}" for call in calls]
            for kind, calls in (("visible", visible), ("hidden", hidden))
        }
        texts = {"title": "T", "section": "S", "prompt": "Do it.", "starter_code": ""}
        keys = {"id": self.next_id(), **texts, **tests, "solution": solution, **keys}
        given = {key: value for key, value in keys.items() if value is not None}
        return self.add({"exercise.json": json.dumps(given)})

    def set_program(self, solution: str, visible: list[str], hidden=(), **keys) -> Exercise:
        """A program, which is expected to print for each input what the solution does."""

        def case(given: str) -> dict:
            command = [sys.executable, "-c", solution]
            return {
                "input": given,
                "expect": subprocess.check_output(command, input=given, text=True),
            }

        files = {"solution.py": solution, **keys.pop("files", {})}
        return self.set(list(map(case, visible)), list(map(case, hidden)), files, **keys)


def verdicts(grade: dict) -> list[str]:
    return [case["verdict"] for case in grade["visible"] + grade["hidden"]]
