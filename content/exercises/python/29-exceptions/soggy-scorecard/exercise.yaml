title: The soggy scorecard
section: Exceptions
difficulty: easy
concepts: [exceptions]
prerequisites: [accumulators, tuples]
languages: [python]
signature: "add_up(entries: list[str]) -> tuple[int, int]"
rubric:
  - must_use: try
cases:
  - requirement: Adds up numbers with and without a sign
    visible:
      - {args: [["+2", "-1", "3"]], expect: [4, 0]}
    hidden:
      - {args: [["-2", "0", "-10"]], expect: [-12, 0]}
  - requirement: Counts what cannot be read, and carries on
    visible:
      - {args: [["1", "?", "2"]], expect: [3, 1]}
    hidden:
      - {args: [["-", "", "4", "1-"]], expect: [4, 3]}
      - {args: [["1.5", "2?"]], expect: [0, 2]}
  - requirement: Handles an empty card
    hidden:
      - {args: [[]], expect: [0, 0]}
inputs:
  entries: {length: [0, 18], each: {length: [0, 3], alphabet: "0123456789+-.?"}}
hints:
  - >-
    You need not look at an entry's characters yourself. Run `int("?")`, and note which kind of
    exception it raises.
  - >-
    Keep a total and a count. Which of them changes in the `try` block, and which in the `except`
    block?
  - >-
    One bad entry must not stop the others from being read, so each needs its own attempt. Put the
    `try` inside the loop.
steps:
  - Start a total and a count at 0.
  - For each entry, try to turn it into a whole number and add that to the total.
  - If that raises a value error, add 1 to the count instead.
  - After the last entry, return the total and the count.
mistakes:
  - file: mistakes/try-round-the-loop.py
    kind: wrong-block
    hint: >-
      Nothing after the first `?` is added. When the exception jumps to your `except`, is Python
      still inside the loop?
  - file: mistakes/catches-another-kind.py
    kind: exceptions
    hint: >-
      The `?` still stops your function. Is the kind of exception in the report the one that your
      `except` names?
references:
  - https://docs.python.org/3/tutorial/errors.html#handling-exceptions
reflection: Which entries would you get wrong if you tested them with `isdigit` instead?
