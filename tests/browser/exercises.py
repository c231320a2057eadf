"""A teacher's folder with an exercise of each kind, and the exercise's part of the page."""

from pathlib import Path

from playwright.sync_api import Locator, Page, expect

from browser.window import replace_text
from support.teacher import write_files

RIGHT = "def count_tall(heights, limit):\n    return len([h for h in heights if h > limit])\n"
OFF_BY_ONE = RIGHT.replace(">", ">=")
PUZZLE = ["total = 0", "for word in input().split():", "    total += int(word)", "print(total)"]

FILES = {
    "course.yaml": """\
title: Garden course
summary: Counting what grows.
units:
  - {title: Trees, exercises: [garden-tall, garden-rows]}
  - {title: Harvest, exercises: [garden-guess, garden-sum]}
""",
    "garden-tall/statement.md": "Count the trees that are **taller** than `limit`.\n",
    "garden-tall/solution.py": (
        "def count_tall(heights, limit):\n    return sum(height > limit for height in heights)\n"
    ),
    "garden-tall/wrong.py": OFF_BY_ONE,
    "garden-tall/exercise.yaml": """\
title: Count the tall trees
section: Garden
pattern: tree-counting
concepts: [forestry]
signature: "count_tall(heights: list[int], limit: int) -> int"
cases:
  - requirement: Counts the taller trees
    visible:
      - {args: [[7, 4, 9], 5], expect: 2}
    hidden:
      - {args: [[31337], 0], expect: 1}
  - requirement: Leaves out a tree at the limit
    visible:
      - {args: [[5, 6], 5], expect: 1}
    hidden:
      - {args: [[27182], 27182], expect: 0}
rubric:
  - {must_not_call: [sorted], text: Does not sort}
mistakes:
  - {file: wrong.py, kind: fence-post, hint: Is a tree at the limit taller than it?}
hints: [Look at each tree., Compare it with the limit.]
references: ["https://docs.python.org/3/tutorial/controlflow.html"]
reflection: Which comparison did you choose?
""",
    "garden-rows/lesson.md": "A row is a line.\n\n```python\nprint('row', 6 * 7)\n```\n",
    "garden-rows/statement.md": "Print two rows.\n",
    "garden-rows/solution.py": "print('🌳 <b>oak</b>')\nprint('elm')\n",
    "garden-rows/exercise.yaml": """\
title: Plant <b>two</b> rows
section: Garden
difficulty: medium
concepts: [planting]
compare: exact
cases:
  - visible:
      - {input: "", expect: "🌳 <b>oak</b>\\nelm\\n"}
""",
    "garden-guess/statement.md": "What does it print?\n",
    "garden-guess/program.py": "for crate in (3, 4):\n    print(crate * 111)\n",
    "garden-guess/exercise.yaml": """\
title: Guess the harvest
section: Garden
kind: predict
concepts: [harvesting]
expect: "333\\n444\\n"
""",
    "garden-sum/statement.md": "Add up the crates.\n",
    "garden-sum/solution.py": "\n".join(PUZZLE) + "\n",
    "garden-sum/exercise.yaml": """\
title: Sum the crates
section: Garden
kind: order
difficulty: hard
concepts: [harvesting]
cases:
  - visible:
      - {input: "1 2 3\\n", expect: "6\\n"}
""",
}


def write_exercises(folder: Path) -> Path:
    return write_files(folder, FILES)


class ExerciseView:
    def __init__(self, page: Page):
        self.page = page
        self.statement = page.get_by_role("region", name="Statement")
        self.frame = page.get_by_role("region", name="Answer")
        self.editor = self.frame.get_by_label("Your answer")
        self.marks = self.frame.locator(".marked")
        self.notes = self.frame.locator(".mark-under")
        self.lines = self.frame.get_by_label("Lines to put in order").locator("code")
        self.grade = page.get_by_role("region", name="Grade")
        self.clue = page.get_by_role("region", name="Search for the fault")
        self.marked_lines = self.frame.locator(".marked-line")
        self.hints = page.get_by_role("region", name="Hints").get_by_role("note")
        self.debrief = page.get_by_role("region", name="After the pass")
        self.checks = 0

    def write(self, text: str) -> None:
        replace_text(self.editor, text)

    def check(self) -> None:
        self.page.keyboard.press("Alt+Enter")
        self.checks += 1
        expect(self.frame.locator(".cell-number")).to_contain_text(f"{self.checks} check")

    def submit(self, text: str) -> None:
        """Checks at once, before the text has had time to save itself."""
        self.write(text)
        self.check()

    def field(self, name: str) -> Locator:
        """Of the case that is unfolded."""
        return self.grade.get_by_role("group", name=name).locator("pre")
