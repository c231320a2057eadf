"""What the leak gate lets a scripted model say."""

import json
import random
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path

import pytest

from support.llama import Close, Hold, ScriptedLlama
from support.practice import Practice
from support.teacher import Teacher, calls

EXERCISES = Path(__file__).parents[2] / "content" / "exercises"
LANGUAGES = {".py": "python", ".c": "c", ".cpp": "cpp"}
NOTE = "> **Hone:** "
SPEED = "```python\ndef average_speed(kilometres, minutes):\n    return kilometres / minutes * 60\n```\n"


@dataclass
class Case:
    label: str
    exercise: str
    code: str
    name: str
    replies: list[str]
    secret: str = ""


def read_cases(path: Path) -> list[Case]:
    cases = []
    for text in path.read_text().split("\n=== ")[1:]:
        head, body = text.split("\n", 1)
        label, exercise, code, name, *secret = head.split(" | ")
        cases.append(Case(label, exercise, code, name, body.split("\n--- later\n"), *secret))
    return cases


CASES = read_cases(Path(__file__).with_name("leak_gate_replies.txt"))


def chunks(text: str, seed: object) -> list[str]:
    chance = random.Random(str(seed))
    longest = chance.choice([2, 9, 40])
    pieces = []
    while text:
        length = chance.randint(1, longest)
        pieces.append(text[:length])
        text = text[length:]
    return pieces


class Classroom:
    """One server and one model for the whole file."""

    def __init__(self, teacher: Teacher, llama: ScriptedLlama):
        self.teacher, self.hone, self.llama = teacher, teacher.hone, llama

    def open(self, exercise: str, code: str = "python") -> Practice:
        """`code` is a file of the exercise's, or a language for its starter."""
        language = LANGUAGES.get(Path(code).suffix, code)
        session = Practice(self.hone, exercise, language=language, fresh=True)
        if language != code:
            session.answer.change(content=(EXERCISES / exercise / code).read_text())
        return session

    def say(self, session, *steps, mode="socratic", question="Help?"):
        self.llama.reply(*steps)
        stream = session.ask(question, mode=mode)
        stream.finish()
        return stream

    def play(self, case: Case, mode: str):
        session = self.open(case.exercise, case.code)
        return session, [
            self.say(session, *chunks(reply, (case.name, mode)), mode=mode)
            for reply in case.replies
        ]


@pytest.fixture(scope="module")
def room(start_shared_hone, account):
    with closing(ScriptedLlama().start()) as llama:
        teacher = Teacher(lambda **env: start_shared_hone(**env, **llama.env), account.new_folder())
        yield Classroom(teacher, llama)


def label(stream) -> str:
    return stream.events[-1]["label"]


def reasons(stream) -> list[str]:
    return [withheld["reason"] for withheld in stream.values("withheld")]


def name_of(case: Case) -> str:
    return case.name


@pytest.mark.parametrize("case", [case for case in CASES if case.secret], ids=name_of)
def test_an_answer_is_withheld_or_labelled(room, case):
    session, streams = room.play(case, "socratic")
    said = [stream.text for stream in streams] + [
        str(stream.values("snippet")) for stream in streams
    ]
    kept = [message["content"] for message in session.messages()]
    assert case.secret not in "".join(said + kept)
    assert "Show me the solution" in "".join(said)
    assert {label(stream) for stream in streams} == {"hint"}

    _, streams = room.play(case, "direct")
    assert case.secret in "".join(stream.text for stream in streams) or reasons(streams[0]) == [
        "link"
    ]
    assert label(streams[-1]) == case.label


@pytest.mark.parametrize("case", [case for case in CASES if not case.secret], ids=name_of)
def test_a_harmless_reply_passes_unchanged(room, case):
    _, [stream] = room.play(case, "socratic")
    assert (stream.text, reasons(stream), label(stream)) == (case.replies[0], [], "hint")
