"""The checks that `hone spec` offers, and the language and files that it finds."""

import json
import textwrap

import pytest

FUNCTION = "Write a function called `tally` that returns a harbour's score.\n\n"
C_FUNCTION = "In C, write the function `int tally(const int *boats, int count)`.\n\n"
PROGRAM = "Write a program that reads some numbers and prints their total.\n\n"


def listing(*lines):
    return "\n```\n" + "\n".join(lines) + "\n```\n\n"


@pytest.fixture
def spec_of(account):
    def read(text, name="sheet.md"):
        path = account.new_folder() / name
        path.write_text(("# Harbour\n\n" if name.endswith(".md") else "") + text + "\n")
        result = account.command("spec", "--json", path)
        assert (result.returncode, result.stderr) == (0, "")
        return json.loads(result.stdout)

    return read


def calls(spec):
    return [(each["call"], each["expected"]) for each in spec["checks"] if each["kind"] == "call"]


def runs(spec):
    return [
        (each.get("arguments", ""), each["input"], each["output"])
        for each in spec["checks"]
        if each["kind"] == "run"
    ]


def rules(spec):
    """All but the required names."""
    return [
        " ".join([each["rule"], *each["names"]])
        + (f" in {each['function']}" if "function" in each else "")
        for each in spec["checks"]
        if each["kind"] == "rule" and each["rule"] != "must_define"
    ]


def names(spec):
    return [each["names"][0] for each in spec["checks"] if each.get("rule") == "must_define"]


def test_a_call_is_offered_in_any_spelling(spec_of):
    spellings = [
        "`tally(N)` returns `7`.",
        "For example, tally(N) should return 7, since the tide is in.",
        "tally(N) → 7",
        "`tally(N) => 7`",
        "(So `tally(N)` is 7.)",
        "- `tally(N)` must evaluate to 7",
        listing("tally(N) == 7"),
        listing("tally(N)  # 7"),
        listing("tally(N)", "7"),
        listing("print(tally(N))  # prints 7"),
        listing("assert tally(N) == 7, 'too few'"),
        listing("self.assertEqual(tally(N), 7)"),
        listing(">>> tally(N)", "7"),
        listing(">>> print(tally(N))", "7"),
        listing(">>> import harbour", ">>> harbour.tally(N)  # a remark", "7"),
        "| Call | Result |\n|---|---|\n| `tally(N)` | 7 |",
        "| boats | Returns | Why |\n|---|---|---|\n| N | 7 | The tide |",
        listing("Input: boats = N", "Output: 7"),
    ]
    text = "\n\nThen:\n\n".join(each.replace("N", str(i)) for i, each in enumerate(spellings))
    assert calls(spec_of(FUNCTION + text)) == [(f"tally({i})", "7") for i in range(len(spellings))]


def test_typeset_values_are_mended(spec_of):
    spec = spec_of(FUNCTION + "tally(“a. B”, [−1, 2.5], ‘x’, deep=true) returns false.")
    assert calls(spec) == [("tally(\"a. B\", [-1, 2.5], 'x', deep=True)", "False")]


def test_calls_in_c_become_python(spec_of):
    text = listing(
        "tally({1, 2}, 2);  // returns 3",
        "assert(tally({0x10, 2L}, 2) == 18);",
        'printf("%d\\n", tally({}, 0));  // 0',
        "tally(boats, 2);  // 3",
    )
    assert calls(spec_of(C_FUNCTION + text)) == [
        ("tally([1, 2], 2)", "3"),
        ("tally([16, 2], 2)", "18"),
        ("tally([], 0)", "0"),
    ]


def test_in_cpp_a_call_can_pass_a_vector_or_an_array(spec_of):
    text = (
        "In C++, write `int most(vector<int> v)`: most({1, 2}) returns 2.\n\n"
        "Write `int least(int a[], int n)`: least({1, 2}, 2) returns 1."
    )
    assert calls(spec_of(text)) == [("most([1, 2])", "2"), ("least([1, 2], 2)", "1")]


def test_a_session_brings_the_lines_that_set_it_up(spec_of):
    session = listing(
        ">>> q = Quay(2)", ">>> q.moor('Ada')", ">>> q.free()", "1", ">>> print(q)", "Quay of Ada"
    )
    spec = spec_of("Write a class called `Quay`.\n" + session)
    assert calls(spec) == [("q.free()", "1"), ("str(q)", "'Quay of Ada'")]
    assert spec["checks"][1]["setup"] == "q = Quay(2)\nq.moor('Ada')"


def test_printed_digits_are_text_if_the_function_returns_a_string(spec_of):
    task = "Write a function `flags(n)` that returns a string of ones and zeros.\n"
    assert calls(spec_of(task + listing(">>> print(flags(5))", "101"))) == [("flags(5)", "'101'")]


def test_a_stub_asks_for_its_function_but_its_results_are_no_examples(spec_of):
    stub = listing("def fee(n):", '    """Returns the fee."""', "    return 42")
    spec = spec_of(stub + "Try it:" + listing(">>> fee(1)", "42") + "Then `fee(2)` returns 6.")
    assert (names(spec), calls(spec)) == (["fee"], [("fee(2)", "6")])


def test_calls_that_could_not_pass_are_left_out(spec_of):
    text = [
        FUNCTION,
        "Recall that `len([1, 2])` returns 2. tally(n) returns 0 in a storm.",
        "tally(1) returns 2 times the depth. tally(2) returns 1,000. tally(3) returns 3.14...",
        "tally(4) should not return 5. A buggy tally(5) returns 9. 2 * tally(6) == 8.",
        listing(">>> tally(fleet)", "3", ">>> tally(-1)", "Traceback (most recent call last):"),
        listing(">>> 'a b'.split()", "['a', 'b']", ">>> tally(9)", "[1, 2, ...]"),
        listing("def twice(x):", "    return 2 * x", "", "twice(2)  # 4"),
        "As it stands, the output is wrong:" + listing(">>> tally(8)", "0"),
        "Write a function `gust()` that returns a random speed: `gust()` returns 12.",
        "Write a function `hail(n)` that prints a number.",
        listing(">>> hail(1)", "1"),
        "Write `horn(n)`, which outputs the numbers." + listing(">>> horn(1)", "1"),
        "Write `buoy(n)`. It shows the numbers." + listing(">>> buoy(1)", "1"),
        "Write `crews(xs)`, which returns the distinct items in any order.",
        "`crews([2, 1])` returns `[2, 1]`." + listing(">>> crews([3, 1, 3])", "[3, 1]"),
    ]
    assert calls(spec_of("\n\n".join(text))) == []


@pytest.mark.parametrize(
    ("text", "run"),
    [
        (
            "### Sample Input 1\n" + listing("2", "3 4") + "### Sample Output 1\n" + listing("7"),
            ("", "2\n3 4\n", "7\n"),
        ),
        (listing("Input:", "3 4", "", "Output:", "7"), ("", "3 4\n", "7\n")),
        (
            "Given this input:\n" + listing("3 4") + "it should print:\n" + listing("7"),
            ("", "3 4\n", "7\n"),
        ),
        ("| Input | Output |\n|---|---|\n| 3 4 | 7 |", ("", "3 4\n", "7\n")),
        ("| Input | Output |\n|---|---|\n| 3<br>4 | 7 |", ("", "3\n4\n", "7\n")),
        ("For the input `3 4`, the program prints `7`.", ("", "3 4\n", "7\n")),
        ("This is the output for `n = 2`:\n" + listing("*", "**"), ("", "2\n", "*\n**\n")),
        (listing("$ gcc -o sum sum.c", "$ ./sum 3 '4 5'", "12", "$"), ("3 '4 5'", "", "12\n")),
        (listing('$ echo "3 4" | python3 sum.py', "7"), ("", "3 4\n", "7\n")),
        (listing("$ cat in.txt", "3", "4", "$ ./sum < in.txt", "7"), ("", "3\n4\n", "7\n")),
        (
            "A sample run:\n" + listing("Enter n: 3", "More? (y/n) n", "You entered: 3"),
            ("", "3\nn\n", "Enter n: More? (y/n) You entered: 3\n"),
        ),
        (
            "A sample run:\n\n<pre>Width: <b>3</b>\nHeight: <b>4</b>\nArea: 12</pre>",
            ("", "3\n4\n", "Width: Height: Area: 12\n"),
        ),
    ],
)
def test_a_sample_run_is_offered(spec_of, text, run):
    assert runs(spec_of(PROGRAM + text)) == [run]


def test_a_later_field_is_typed_or_printed_as_the_task_says(spec_of):
    task = "Write a program that asks for a name and an age, and prints a fee.\n\nSample runs:\n"
    transcripts = [
        listing("What is your name? Bob", "Age: 20", "Bob is 20"),
        listing("What is your name? Ann", "Fee: 5", "Name: Ann", "Berth: 2"),
        listing("What is your name? Eve", "Boats: 3", "Welcome"),
    ]
    assert runs(spec_of(task + "".join(transcripts))) == [
        ("", "Bob\n20\n", "What is your name? Age: Bob is 20\n"),
        ("", "Ann\n", "What is your name? Fee: 5\nName: Ann\nBerth: 2\n"),
    ]


def test_a_layout_is_compared_by_lines_or_is_not_proved(spec_of):
    text = [
        "Write a program that reads n and prints 1 to n, each on its own line. Sample runs:",
        listing("Enter n: 2", "1", "2") + listing("Enter n: 1", "", "1"),
        "| Input | Output |\n|---|---|\n| 3 | 1<br>2<br>3 |",
        PROGRAM + "Sample run:" + listing("Enter n: 4", "4"),
    ]
    found = [(each["compare"], each["partial"]) for each in spec_of("\n\n".join(text))["checks"]]
    assert found == [("lines", False), ("words", True), ("words", True), ("words", False)]


def test_runs_in_pasted_text_keep_their_lines(spec_of):
    text = PROGRAM + "Sample input:\n2\n3 4\n\nSample output:\nTotal: 7\nCount: 2\n"
    assert runs(spec_of(text, "pasted.txt")) == [("", "2\n3 4\n", "Total: 7\nCount: 2\n")]


@pytest.mark.parametrize(
    "text",
    [
        "It adds a random number. Sample run:\n" + listing("Enter n: 3", "9"),
        "Sample run:\n" + listing("Enter n: 100", "1", "2", "...", "100"),
        "Sample run:\n" + listing("Width: 3", "Enter the height: 4", "Area: 12"),
        "Sample run:\n" + listing("1. Add", "2. Quit", "Enter a choice: 1", "Added"),
        "Sample run:\n" + listing("> how deep? 3", "> that is shallow"),
        "It prints them in any order. Sample run:\n" + listing("Enter n: 2", "2", "1"),
        listing("$ ./sum --all", "3 4", "^D", "7"),
        "Start from this example:\n" + listing('n = input("Enter n: ")', "print(n)"),
        "### Input\n" + listing("N", "A B") + "### Output\n" + listing("S"),
        listing(
            "$ gcc sum.c", "sum.c:3: warning", "$ ./run_tests", "ok", "$ ./sum < gone.txt", "7"
        ),
    ],
)
def test_runs_that_could_not_pass_are_left_out(spec_of, text):
    assert runs(spec_of(PROGRAM + text)) == []


def test_required_names_are_offered(spec_of):
    text = [
        "Write a function called moor that ties up a boat.",
        "Implement the functions `load` and `unload`.",
        "Define the `Quay` class.",
        "Your function must be named `cast_off`.",
        "Complete these functions:" + listing("def dredge(x):", '    """Deepens."""', "    pass"),
        "## `sound(depth)`\n\nReturns the depth.",
        "## More\n\nYou may write a helper function called `spare`.",
        "We have provided this function:" + listing("def tide(x):", "    return x"),
        "Write a function that calls `print`. Write a function to steer.",
    ]
    expected = ["moor", "load", "unload", "Quay", "cast_off", "dredge", "sound"]
    assert names(spec_of("\n\n".join(text))) == expected


@pytest.mark.parametrize(
    ("text", "offered"),
    [
        ("Do not use `sort`.", ["must_not_call sort"]),
        ("Don’t use Python's built-in min() or max() functions.", ["must_not_call min max"]),
        (
            "In C++, you may not use the STL's std::sort or qsort.",
            ["must_not_call std::sort qsort"],
        ),
        ("Solve it without using loops.", ["must_not_use loop"]),
        ("You must not use slicing or the `reversed` function.", ["must_not_call reversed"]),
        ("No global variables.", ["must_not_use global"]),
        ("`for` and `while` loops are not allowed.", ["must_not_use for while"]),
        ("You may not import `itertools`.", ["must_not_import itertools"]),
        ("In C, never include `<string.h>`.", ["must_not_import string.h"]),
        (
            "Do not use the following:\n\n- `sum`\n- recursion",
            ["must_not_call sum", "must_not_use recursion"],
        ),
        ("You must use recursion, and no loops.", ["must_not_use loop", "must_use recursion"]),
        ("You must use a `for` loop or a `while` loop.", ["must_use for while"]),
        ("Do not forget to use a while loop.", ["must_use while"]),
        ("Do not use loops; use a list comprehension.", ["must_not_use for while"]),
        ("You do not need to use `sort`. You may use recursion.", []),
        ("Do not use nested loops. Do not use `break`. Do not use `x` as a name.", []),
        ("Do not use `print` except for errors. Do not use a loop to read the input.", []),
        ("Hint: use a while loop.", []),
        ("There is a way to do it without using loops. Do not have any `TODO` left.", []),
    ],
)
def test_prohibitions_and_demands_become_rules(spec_of, text, offered):
    assert rules(spec_of(PROGRAM + text)) == offered


def test_rules_are_partial_unless_they_cover_their_sentence(spec_of):
    sentences = {
        "Do not use `reverse`, `reversed` or slicing.": [True],
        "Do not use loops or convert `n` to a string.": [True],
        "Do not use `eval` or any string methods.": [True],
        "Do not use `find` or `in`.": [True],
        "Do not use built-in functions such as `len`.": [True],
        "Do not use global variables or `exec`.": [True, True],
        "You must use a `while` loop and a dictionary.": [True],
        "Do not use recursion, `sum` or the `math` module.": [False, False, False],
        "Don’t use Python's built-in min() or max() functions in this assignment.": [False],
        "You may not use `zip`, but you may use `map`.": [False],
        "Your program must use a `for` loop.": [False],
    }
    found = {}
    for each in spec_of(PROGRAM + "\n\n".join(sentences))["checks"]:
        found.setdefault(each["quote"], []).append(each["partial"])
    assert found == sentences


@pytest.mark.parametrize(
    "text", ["Do not use the `global` keyword.", "It is in C. Do not use global variables."]
)
def test_a_ban_on_globals_is_whole_where_the_grader_sees_them_all(spec_of, text):
    [check] = spec_of(PROGRAM + text)["checks"]
    assert (check["names"], check["partial"]) == (["global"], False)


def test_methods_are_required_and_examples_that_skip_one_are_partial(spec_of):
    text = [
        "Write a class `Hold` with methods `push(x)`, `pop()` and `peek()`.",
        listing(">>> h = Hold()", ">>> h.push(1)", ">>> h.pop()", "1"),
        "Write a class `Log` with a method `size()`." + listing(">>> Log().size()", "0"),
        "Write a class `Crew`. It has these methods:\n\n- `append(x)` adds one\n- `count()`",
    ]
    spec = spec_of("\n\n".join(text))
    assert names(spec) == ["Hold", "push", "pop", "peek", "Log", "size", "Crew", "append", "count"]
    assert [each["partial"] for each in spec["checks"] if "call" in each] == [True, False]


def test_a_rule_is_narrowed_only_where_the_sheet_narrows_it(spec_of):
    text = [
        "Write `ebb(n)`. Do not use `abs`.",
        "Do not use `pow`.",
        "Write `flow(n)`:\n\n- Do not use `min`.",
        "Write `tide(n)`. Do not use `sorted` in this assignment. Do not use `sum`.",
        "Write `surge(n)`.",
        "Do not use `max`.",
        "You must use recursion.",
    ]
    spec = spec_of("\n\n".join(text))
    banned = ["abs in ebb", "pow in ebb", "min in flow", "sorted", "sum", "max"]
    assert rules(spec) == [f"must_not_call {each}" for each in banned] + ["must_use recursion"]
    assert [each["names"] for each in spec["checks"] if each["partial"]] == [["pow"], ["recursion"]]


LAB = textwrap.dedent("""\
    ## Problem 1

    Write a recursive function `depth(n)`. Do not use loops.

    ## Problem 2

    Write a function `width(n)` that returns a width. For example, `depth(2)` returns 4.

    ## Problem 3

    Write a program that reads a width and prints a berth. For the input `2` it prints `B`.

    ## General rules

    Do not use `eval`.
    """)


def test_a_rule_is_about_the_function_that_it_is_stated_for(spec_of):
    expected = {"must_use recursion in depth", "must_not_use loop in depth", "must_not_call eval"}
    assert set(rules(spec_of(LAB))) == expected


def test_each_offer_is_tied_to_its_requirement(spec_of):
    spec = spec_of(LAB)
    tied = {
        each.get("call") or each.get("input") or each["names"][0]: spec["requirements"][
            each["requirement"]
        ]["text"]
        for each in spec["checks"]
    }
    assert "function `depth(n)`" in tied["depth(2)"]
    assert "function `width(n)`" in tied["width"]
    assert tied["2\n"].startswith("Write a program")
    assert tied["loop"].startswith("Do not use loops")


def test_a_program_that_prints_says_nothing_of_the_function_before_it(spec_of):
    text = "1. Define `ebb(n)` and `flow(n)`, so flow(1) = 2.\n2. Write a program that prints."
    spec = spec_of(text)
    assert (names(spec), calls(spec)) == (["ebb", "flow"], [("flow(1)", "2")])


def test_offers_are_limited_and_not_repeated(spec_of):
    examples = [f"tally({i // 2}) == 1" for i in range(800)]
    spec = spec_of(FUNCTION + listing(*examples))
    assert calls(spec) == [(f"tally({i})", "1") for i in range(299)]


@pytest.mark.parametrize(
    ("text", "language", "files"),
    [
        ("Write a program that counts boats.", "python", []),
        ("Write `boats.c`. It reads `fleet.txt`, and writes to `out.txt`.", "c", ["boats.c"]),
        (
            "Use `printf` in main.cpp. Do not modify `sea.cpp`.\n\n"
            "Submit Quay.h/cpp and README.md.",
            "cpp",
            ["Quay.h", "Quay.cpp", "README.md"],
        ),
        (
            "Download `tide.py`.\n\n## What to hand in\n\n- `a.py`\n- `b.py`\n\n"
            "Do not submit `tide.py`.",
            "python",
            ["a.py", "b.py"],
        ),
        ("Complete `a.py`. Run `grade.py` before submitting.", "python", ["a.py"]),
        (
            "Submit `quay.py` and LastFirst_a3.py (for example, “DoeJo_a3.py”).",
            "python",
            ["quay.py"],
        ),
        (
            "## Submission\n\nTry it with your own main.cpp, a.cpp and b.cpp.\n\n"
            "Submit Quay.cpp, but do NOT provide or turn in a `main.cpp`. "
            "`a.cpp` should not be submitted. Do not include b.cpp in your submission. "
            "Do not submit Quay.cpp without testing it. Turn in Quay.h (do not turn in c.cpp).",
            "cpp",
            ["Quay.cpp", "Quay.h"],
        ),
    ],
)
def test_the_language_and_the_files_to_hand_in_are_found(spec_of, text, language, files):
    spec = spec_of(text)
    assert (spec["language"], spec["files"]) == (language, files)
