"""`hone practice`, the loop in the terminal."""

import contextlib
import itertools
import json
import os
import pty
import re
import signal
import subprocess
import termios
from concurrent.futures import ThreadPoolExecutor

import pytest

from support import clues
from support.courses import write_courses
from support.practice import (
    HIDDEN_VALUE,
    KNOWN_MISTAKE,
    PUZZLE,
    RIGHT,
    SOLUTION_MARK,
    WRONG,
    Practice,
    write_exercises,
)
from support.waiting import PATIENCE_SECONDS, wait_for


class Desk:
    """A learner's folder, data and exercises."""

    def __init__(self, account):
        self.account = account
        self.folder = account.new_folder()
        self.data = self.folder / "data"
        self.env = {"HONE_EXERCISES_DIR": write_exercises(account.new_folder())}

    def run(self, *arguments, typed="", **env):
        return self.account.command(
            "practice",
            "--data",
            self.data,
            *arguments,
            stdin=typed,
            cwd=self.folder,
            **self.env | env,
        )

    def practise(self, *arguments, **options):
        result = self.run(*arguments, **options)
        assert (result.returncode, result.stderr) == (0, "")
        return result.stdout

    def progress(self):
        return json.loads(self.practise("--json"))["progress"]

    def answer(self, exercise="t-above", *arguments):
        """Opens the exercise, quits, and returns the file that was named."""
        return self.folder / re.search("answer is in (.+)", self.practise(exercise, *arguments))[1]

    @contextlib.contextmanager
    def sitting(self, *arguments):
        """Gives the process once it prompts. What it prints is in `self.shown`."""
        with open(self.folder / "screen", "wb") as screen:
            process = self.account.spawn(
                ["practice", "--data", self.data, *arguments],
                self.env,
                cwd=self.folder,
                stdin=subprocess.PIPE,
                stdout=screen,
                stderr=screen,
            )
        with process:
            try:
                wait_for(lambda: "[q]uit" in self.shown, "the prompt")
                yield process
            finally:
                process.kill()

    @property
    def shown(self):
        return (self.folder / "screen").read_text()


@pytest.fixture
def desk(account):
    return Desk(account)


def test_json_prints_what_is_next_and_starts_nothing(desk):
    printed = json.loads(desk.practise("--json", "t-above"))
    assert printed["next"][0]["why"] == "new"
    assert printed["progress"]["totals"]["attempts"] == 0
    assert printed["exercise"]["title"] == "High scores"
    assert not (desk.folder / "hone-practice").exists()


def test_the_loop_starts_with_what_is_next_and_skips_to_another(desk):
    first = desk.progress()["next"][0]
    shown = desk.practise(typed="nonsense\n\nskip\nq\n")
    titles = re.findall(r"^== (.+) \(", shown, re.MULTILINE)
    assert titles[0] == first["title"] != titles[1]
    assert first["reason"] in shown
    assert "not a command" in shown


def test_from_a_failure_through_a_hint_and_the_editor_to_the_next_exercise(desk):
    (desk.folder / "right one.py").write_text(RIGHT)
    typed = "c\nh\ne\nc\nIt is strict.\n7\n2\nq\n"
    shown = desk.practise("t-above", typed=typed, VISUAL="cp 'right one.py'", EDITOR="false")
    before, after = shown.split("Hint 1 of 2: Keep a count.")
    assert "Count the scores greater than the limit." in before
    assert "[ ] Leaves out the limit itself" in before
    assert SOLUTION_MARK not in before
    assert HIDDEN_VALUE not in shown
    for text in ("[x] Leaves out", "fragile -> with hints", SOLUTION_MARK, "== Reading a file"):
        assert text in after
    assert [path.read_text() for path in desk.folder.glob("*/t-lesson-*/fruit.txt")] == ["plum"]
    totals = desk.progress()["totals"]
    assert [totals[key] for key in ("attempts", "hints", "solved", "solved_alone")] == [2, 1, 1, 0]


def test_the_hint_of_a_known_mistake_comes_first_and_only_when_asked_for(desk):
    desk.answer().write_text(KNOWN_MISTAKE)
    _, checked, first, second, progress, _ = desk.practise("t-above", typed="c\nh\nh\np\n").split(
        "[q]uit"
    )
    assert "recognises this mistake" in checked
    assert "What about" not in checked
    assert "What about a score at the limit?" in first
    assert "Hint 1 of 2" in second
    assert "T counting: fragile" in progress


def test_find_gives_the_failing_input_and_then_the_line(desk):
    clues.write_exercises(desk.env["HONE_EXERCISES_DIR"])
    desk.answer("c-above").write_text(clues.OFF_BY_ONE)
    shown = desk.practise("c-above", typed="f\nc\nf\nf\n")
    _, too_early, checked, failing_input, line, _ = shown.split("[q]uit")
    place = f".py:{clues.FAULTY_LINE}"
    assert "starts from a check" in too_early
    assert "Type f to find a small failing input, which counts as help" in checked
    assert "expected" in failing_input
    assert "Type f to find the line" in failing_input
    assert place not in failing_input
    assert place in line
    assert HIDDEN_VALUE not in shown
    assert place in desk.practise("c-above", typed="f\n")
    assert desk.progress()["totals"]["hints"] == 2


def test_a_pass_that_misses_an_input_stays_for_the_line(desk):
    clues.write_exercises(desk.env["HONE_EXERCISES_DIR"])
    desk.answer("c-above").write_text(clues.NO_EMPTY_LIST)
    _, passed, moved_on, _ = desk.practise("c-above", typed="c\n\n\ns\n").split("[q]uit")
    assert "above([], " in passed
    assert "Your pass stands" in passed
    assert "== " not in passed
    assert "== " in moved_on
    totals = desk.progress()["totals"]
    assert (totals["hints"], totals["solved_alone"]) == (0, 1)


def test_a_prediction_has_nothing_to_find(desk):
    assert "[f]ind" not in desk.practise("t-guess")


def test_prose_is_folded_to_the_terminal_and_code_is_not(desk):
    code = "print(" + "1 + " * 20 + "1)"
    statement = "Zählen " * 20 + f"\n\n```python\n{code}\n```\n"
    (desk.env["HONE_EXERCISES_DIR"] / "t-above/statement.md").write_text(statement)
    screen, terminal = pty.openpty()
    termios.tcsetwinsize(terminal, (24, 42))
    arguments = ["practice", "--data", desk.data, "t-above"]
    options = {"cwd": desk.folder, "stdin": subprocess.DEVNULL, "stdout": terminal}
    with (
        desk.account.spawn(arguments, desk.env, **options) as process,
        open(screen, "rb") as reader,
    ):
        os.close(terminal)
        lines = list(itertools.takewhile(lambda line: b"[q]uit" not in line, reader))
        assert process.wait(PATIENCE_SECONDS) == 0
    lines = [line.decode().rstrip() for line in lines]
    assert [line.count("Zählen") for line in lines if "Zählen" in line] == [6, 6, 6, 2]
    assert code in lines


def test_a_prediction_is_typed(desk):
    shown = desk.practise("t-guess", typed="a\n42\n.\nh\na\n4242\nok\n.\n")
    assert "print(42 * 101)" in shown
    assert "no written hints" in shown
    assert [each["passed"] for each in desk.progress()["recent"]] == [True, False]


def test_a_puzzle_is_answered_with_line_numbers(desk):
    shuffled = desk.answer("t-order").read_text().splitlines()
    order = " ".join(str(shuffled.index(line) + 1) for line in PUZZLE.splitlines())
    shown = desk.practise("t-order", typed=f"a\n1 1 2 3\na\n1 2\na\n9\na\n{order}\n")
    assert shown.count("from 1 to 4 once") == 3
    assert [each["passed"] for each in desk.progress()["recent"]] == [True]


def test_the_learners_file_is_never_overwritten(desk):
    answer = desk.answer()
    answer.write_text(WRONG)
    assert desk.answer() == answer
    assert desk.answer("t-above", "--fresh") != answer
    assert desk.answer("t-above", "--language", "cpp").suffix == ".cpp"
    assert answer.read_text() == WRONG


def test_a_file_that_is_not_text_is_reported_and_kept(desk):
    answer = desk.answer()
    answer.write_bytes(b"caf\xe9")
    shown = desk.practise("t-above", typed="c\ne\nq\n")
    assert "UTF-8" in shown
    assert "EDITOR" in shown
    assert answer.read_bytes() == b"caf\xe9"
    assert desk.progress()["totals"]["attempts"] == 0


def test_a_statement_cannot_steer_the_terminal(desk):
    (desk.env["HONE_EXERCISES_DIR"] / "t-above/statement.md").write_text("Plain \x1b[2J text")
    shown = desk.practise("t-above")
    assert "Plain" in shown
    assert "\x1b" not in shown


def test_the_terminal_and_the_window_share_a_session_and_lose_neither_edit(desk, start_hone):
    answer = desk.answer()
    practice = Practice(start_hone(data=desk.data, **desk.env), "t-above")
    practice.answer.change(content=WRONG)
    assert desk.answer().read_text() == WRONG

    practice.answer.change(content="# from the window")
    answer.write_text(RIGHT)
    shown = desk.practise("t-above", typed="c\nIt is strict.\n3\n")
    assert (desk.folder / re.search("is now in (.+)", shown)[1]).read_text() == "# from the window"
    assert practice.answer.read()["content"] == RIGHT
    after = practice.state()["after_pass"]
    assert (after["unaided"], after["reflection"], after["confidence"]) == (
        True,
        "It is strict.",
        3,
    )


def test_neither_fails_while_both_write_to_the_database(desk, start_hone):
    cell = start_hone(data=desk.data, **desk.env).new_session().add("0")
    with ThreadPoolExecutor(1) as terminal:
        checking = terminal.submit(desk.practise, "t-guess", typed="a\nno\n.\n" * 25)
        for number in range(5000):
            cell.change(content=str(number))
            if checking.done():
                break
    assert "database" not in checking.result()
    assert desk.progress()["totals"]["attempts"] == 25


@pytest.mark.parametrize("typed", [b"", b"c\n"])
def test_ctrl_c_saves_the_answer_and_ends_well(desk, start_hone, typed):
    answer = desk.answer()
    with desk.sitting("t-above") as process:
        answer.write_text("while True: pass\n")
        os.write(process.stdin.fileno(), typed)
        practice = Practice(start_hone(data=desk.data, **desk.env), "t-above")
        if typed:
            wait_for(lambda: "while" in practice.answer.read()["content"], "the check to begin")
        process.send_signal(signal.SIGINT)
        assert process.wait(PATIENCE_SECONDS) == 0, desk.shown
    assert practice.answer.read()["content"] == "while True: pass\n"


@pytest.mark.parametrize(
    ("arguments", "named"),
    [
        (["nope"], "nope"),
        (["t-above", "stray"], "stray"),
        (["--language", "rust"], "cpp"),
        (["t-lesson", "--language", "c"], "Python"),
        (["t-above", "--folder", "data/hone.db"], "--folder"),
    ],
)
def test_wrong_use_exits_with_2_and_names_the_mistake(desk, arguments, named):
    result = desk.run(*arguments)
    assert result.returncode == 2
    assert named in result.stderr


def test_the_list_shows_the_courses_and_the_unit_in_hand_or_one_whole_course(desk):
    desk.answer().write_text(RIGHT)
    desk.practise("t-above", typed="c\n")
    overview = desk.practise("--list")
    assert re.search(r"test-course +1 of 4 +Test course", overview)
    assert re.search(r"\[x\] t-above +easy +High scores\n +\[ \] t-lesson +lesson", overview)
    assert "first-program" not in overview
    assert re.search(
        r"\n1\. Hashing\n +\[ \] hashing-guide +guide", desk.practise("--list", "bank")
    )
    refused = desk.run("--list", "latin")
    assert refused.returncode == 2 and "latin" in refused.stderr


def test_a_lesson_says_what_its_examples_are_given_and_do(desk):
    write_courses(desk.env["HONE_EXERCISES_DIR"])
    shown = desk.practise("k-greeting")
    assert re.search(r"You type: +Ada\s+It prints: +Hello Ada", shown)
    assert re.search("It goes wrong: NameError", shown) and "```" not in shown
