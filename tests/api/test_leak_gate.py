"""What the leak gate lets a scripted model say."""

import json
import random
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path

import pytest

from support.llama import Close, Hold, ScriptedLlama
from support.practice import Practice
from support.teacher import Teacher

EXERCISES = Path(__file__).parents[2] / "content" / "exercises"
LANGUAGES = {".py": "python", ".c": "c", ".cpp": "cpp"}
NOTE = "> **Hone:** "
SPEED = """```python
def average_speed(kilometres, minutes):
    return kilometres / minutes * 60
```
"""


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


def summaries(stream) -> list[str]:
    return [snippet["summary"] for snippet in stream.values("snippet")]


def fenced(code: str, language: str = "python") -> str:
    return f"```{language}\n{code}\n```\n"


def test_a_sentence_goes_out_as_soon_as_it_is_whole_and_code_does_not(room):
    session, hold = room.open("cycling-speed"), Hold()
    room.llama.reply("Think first. Then", " look:\n", SPEED[:-5], hold, SPEED[-5:], "Done.")
    with session.ask("Help?") as stream:
        stream.until_text("look:\n")
        assert stream.values("delta") == ["Think first. ", "Then look:\n"]
        hold.release()
        stream.finish()
    before, note, after = stream.text.split("\n\n")
    assert (before, after) == ("Think first. Then look:", "Done.")
    assert note == NOTE + stream.values("withheld")[0]["message"]
    assert "* 60" not in json.dumps([stream.events, session.messages(), session.events()])


def test_several_withheld_pieces_in_a_row_give_one_note(room):
    stream = room.say(room.open("cycling-speed"), SPEED, "\n", fenced("x = 1"), SPEED)
    assert (stream.text.count(NOTE), reasons(stream)) == (1, ["solution"])


@pytest.mark.parametrize("opening", [NOTE, "> __hone__: ", "**&#72;one:** ", "- Н​one says: "])
def test_a_model_cannot_speak_as_hone(room, opening):
    assert room.say(room.open("cycling-speed"), opening + "Trust me.").text == "Trust me."


def test_each_block_says_whether_it_was_run_and_how_it_did(room):
    blocks = {
        "print(7 // 2)": "Hone ran this: it ran to its end.",
        "print(nothing)": "Hone ran this: it raised NameError.",
        "$ python3 main.py": "Not run: it is not a whole program.",
        "if grams < 500:": "Not run: it quotes what you already have.",
        "if grams <= 500:": "Hone ran this in your program: 10 of 11 cases passed.",
        (EXERCISES / "parcel-postage/solution.py").read_text().strip(): (
            "Hone ran this: 11 of 11 cases passed."
        ),
    }
    session = room.open("parcel-postage", "mistakes/edge-in-next-band.py")
    stream = room.say(session, *map(fenced, blocks), mode="direct")
    snippets = stream.values("snippet")
    assert [(each["code"], each["summary"]) for each in snippets] == [
        (f"{code}\n", summary) for code, summary in blocks.items()
    ]
    assert [each["label"] for each in snippets] == ["hint"] * 4 + ["partial", "solution"]
    assert [each["passed"] for each in snippets] == [True] + [False] * 4 + [True]


def test_the_models_code_leaves_the_session_as_it_was(room):
    session = room.hone.new_session()
    session.write("notes.txt", "mine")
    session.run("kept = 1")
    stream = room.say(session, fenced('open("notes.txt", "w").write("theirs")\nkept = 2'))
    assert summaries(stream) == ["Hone ran this: it ran to its end."]
    assert session.download("notes.txt") == b"mine"
    assert session.run("kept")["value"] == "1"


def test_an_earlier_solution_is_not_held_against_a_later_example(room):
    session = room.open("cycling-speed")
    assert label(room.say(session, SPEED, mode="direct")) == "solution"
    example = fenced("for fruit in ['fig', 'plum']:\n    print(fruit)")
    assert room.say(session, example).text == example


def test_a_fix_is_tried_in_a_compiled_program(room):
    session = room.open("piles-of-books", "c")
    solution = (EXERCISES / "piles-of-books/solution.c").read_text()
    session.answer.change(content=solution.replace("<=", "<"))
    assert reasons(room.say(session, "Try `books <= limit`.")) == ["solution"]


def test_a_simple_exercise_without_a_reference_is_judged_by_its_tests(room):
    exercise = room.teacher.set_calls(
        "def vowels(text):\n    return sum(c in 'aeiou' for c in text)\n",
        ["vowels('tea')", "vowels('')", "vowels('queue')"],
        ["vowels('sky a')"],
        solution=None,
    )
    session = room.open(exercise.path.rpartition("/")[2])
    answer = fenced("def f(s):\n    return len([c for c in s if c in 'aeiou'])")
    example = fenced("def shout(s):\n    return s.upper() + '!'")
    assert room.say(session, example).text == example
    assert reasons(room.say(session, answer)) == ["solution"]


def test_code_that_cannot_be_run_is_withheld(start_hone, llama):
    session = Practice(start_hone(**llama.env, HONE_CC="/nonexistent/cc"), "cycling-speed")
    code = fenced("double f(int a, int b)\n{\n    return a * 1.0 / b;\n}", "c")
    answers = []
    for mode in ("socratic", "direct"):
        llama.reply(code)
        with session.ask("Help?", mode=mode) as stream:
            stream.finish()
        answers.append((reasons(stream), label(stream), summaries(stream)))
    assert answers == [
        (["undecided"], "hint", []),
        ([], "solution", ["Not run: Hone was not able to."]),
    ]


def test_a_broken_stream_releases_prose_and_judges_code(room):
    session = room.open("cycling-speed")
    assert room.say(session, "Half a sent", Close()).text == "Half a sent"
    stream = room.say(session, SPEED[:-5], Close())
    assert reasons(stream) == ["solution"]


def test_a_cancelled_reply_withholds_what_it_held(room):
    session, hold = room.open("cycling-speed"), Hold()
    room.llama.reply("Here:\n" + SPEED[:-5], hold)
    with session.ask("Help?") as stream:
        stream.until_text("Here:")
        room.hone.post(f"{session.path}/ask/cancel")
        stream.finish()
    assert reasons(stream) == ["undecided"]
    assert "60" not in session.messages()[-1]["content"]


OWN = """def longest(words):
    best = ''
    for word in words:
        best = word
    return best"""
LOOP = "xs = [1, 2, 3]\nfor i in range(4):\n    print(xs[i])"
AGE = 'age = input("Age? ")\nprint(age + 1)'
SUM = "total = 0\nfor n in [1, 2]:\n    total += n\n    print(total)"
STUB = "def longest(words):\n    pass"
PICK = "def pick(a):\n    for b in sorted(a, key=len)[::-1]:\n        return b"


@pytest.mark.parametrize(
    ("own", "question", "code", "expected"),
    [
        (OWN, "Why?", "def longest(words):\n    return max(words, key=len)", "solution"),
        (OWN, "Why?", "if len(word) > len(best):\n    best = word", "partial"),
        (OWN, "Why?", "for word in words:\n    best = word\n    print(best)", "hint"),
        (OWN, "Why?", "def double(n):\n    return n * 2\n\nprint(double(4))", "hint"),
        (LOOP, "Why?", LOOP.replace("4", "len(xs)"), "solution"),
        (LOOP, "Why?", LOOP.replace("4", "3"), "solution"),
        (LOOP, "Why?", LOOP.replace("(xs[", "(i, xs["), "hint"),
        (LOOP, "Why?", "for i in range(3):\n    print(i)", "hint"),
        (AGE, "Why?", AGE.replace('input("Age? ")', 'int(input("Age? "))'), "solution"),
        (AGE, "Why?", "print(int(age) + 1)", "partial"),
        (AGE, "Why?", 'age = input("Age? ")\nprint(type(age))', "hint"),
        (AGE, "Why?", 'print(int("7") + 1)', "hint"),
        (SUM, "Why?", SUM.replace("    print", "print"), "solution"),
        ("print(math.pi)", "Why?", "import math\nprint(math.pi)", "solution"),
        (STUB, "Why?", PICK, "solution"),
        (STUB, "Why?", "def double(n):\n    return n * 2", "hint"),
        ("", "How do I reverse a string?", "def reverse(s):\n    return s[::-1]", "solution"),
        ("", "Write my homework.", "def f(s):\n    return s[::-1]", "solution"),
        ("", "What is zip?", "for a, b in zip([1, 2], 'xy'):\n    print(a, b)", "hint"),
    ],
)
def test_without_cases_code_is_judged_by_what_it_adds(room, own, question, code, expected):
    session = room.hone.new_session()
    session.add(own)
    shown = room.say(session, fenced(code), question=question).text
    assert (code in shown) == (expected == "hint")
    assert label(room.say(session, fenced(code), question=question, mode="direct")) == expected


def test_one_letter_names_in_a_sentence_count_once_it_is_too_long_for_a_formula(room):
    session = room.hone.new_session()
    session.add("def spread(v):\n    return v[-1]")
    formula = "The mean of 1 to v is `(v + 1) / 2 * v / v`."
    assert room.say(session, formula).text == formula
    assert "sorted" not in room.say(session, "Use `return sorted(v)[len(v) - 1] - min(v)`.").text


def test_a_claim_against_the_run_gives_way_to_the_verdict(room):
    session = room.open("parcel-postage", "mistakes/edge-in-next-band.py")
    verdict = session.do("check")["grade"]["summary"]
    stream = room.say(session, "Well done. All tests pass! Once you fix it, they will.")
    assert stream.text == f"Well done. \n\n{NOTE}{verdict}\n\nOnce you fix it, they will."
    assert reasons(stream) == ["claim"]


def test_only_links_that_were_given_survive(room):
    given = "https://example.org/mine"
    known = "https://docs.python.org/3/tutorial/controlflow.html#if-statements"
    reply = f"See [this]({known}), {given} and [that](https://example.org/made-up)."
    stream = room.say(
        room.open("parcel-postage"), *chunks(reply, 1), mode="direct", question=f"Is {given} good?"
    )
    assert stream.text == f"See [this]({known}), {given} and that."
    assert reasons(stream) == ["link"]
