"""A teacher's strict course, made of folders, and a second that builds on it."""

from pathlib import Path

from support.teacher import exercise_files, texts, write_files


def fenced(**blocks: str) -> str:
    return "".join(f"```{mark}\n{text}\n```\n\n" for mark, text in blocks.items())


GREETER = 'name = input()\nprint("Hello", name)'
GREETING = (
    "# Greeting\n\nIt asks first.\n\n"
    + fenced(python=GREETER, input="Ada", output="Hello Ada")
    + "A word without quotes is a name.\n\n"
    + fenced(python="print(Hello)", error="NameError")
    + "Try your own.\n"
)


def lesson(title: str, concept: str, text: str, recap: str, **keys) -> dict[str, str]:
    files = {"lesson.md": text, "recap.md": recap, "program.py": "print(7)\n"}
    return exercise_files(
        files=files, title=title, kind="predict", expect="7", concepts=[concept], **keys
    )


def drill(concept: str, solution: str = "print(7)\n", **keys) -> dict[str, str]:
    """A program that prints 7."""
    files = {"solution.py": solution, **keys.pop("files", {})}
    keys.setdefault("languages", ["python"])
    return exercise_files(texts(("", "7")), files=files, concepts=[concept], **keys)


EXERCISES = {
    "first/1-words/k-greeting": lesson(
        "Greeting", "k-words", GREETING, "`print(x)` shows, and `name = input()` asks.\n"
    ),
    "first/1-words/k-a-hard": drill("k-words", difficulty="hard"),
    "first/1-words/k-echo": drill("k-words", hints=["Seven."]),
    "first/2-turns/k-turning": lesson(
        "Turning",
        "k-turns",
        "Round it goes.\n",
        "`while x < 3:` repeats.\n\n" + fenced(python='print("ab".upper())', output="AB"),
        prerequisites=["k-words"],
    ),
    "first/2-turns/k-spin": drill("k-turns", prerequisites=["k-words"], difficulty="medium"),
    "first/10-project/k-planning": lesson(
        "Planning",
        "k-plans",
        "In steps.\n",
        "`import math`, `math.sqrt(4)`",
        prerequisites=["k-turns"],
    ),
    "first/10-project/k-stage-1": drill("k-plans"),
    "first/10-project/k-stage-2": drill(
        "k-plans", continues="k-stage-1", difficulty="medium", files={"starter.py": "print(6)\n"}
    ),
    "second/1-more/k-more": lesson(
        "More", "k-extras", "And more.\n", "`sorted(x)`\n", prerequisites=["k-turns"]
    ),
    "second/1-more/k-extra": drill("k-extras", prerequisites=["k-turns"]),
}

FILES = {
    "1.course.yaml": "id: k-first\ntitle: First course\nfolder: first\nstrict: true\n",
    "2.course.yaml": "title: K second\nunits: [{folder: second/1-more}]\nbuilds_on: k-first\n"
    "strict: true\n",
    **{
        f"{folder}/{name}": text
        for folder, files in EXERCISES.items()
        for name, text in files.items()
    },
}


def write_courses(folder: Path, changes: dict[str, str] | None = None) -> Path:
    return write_files(folder, FILES | (changes or {}))
