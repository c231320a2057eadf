title: Flags on the slope
section: Dynamic programming in two dimensions
pattern: Dynamic programming in two dimensions
difficulty: easy
concepts: [dynamic-programming-2d]
prerequisites: [dynamic-programming, grids]
languages: [python, cpp]
signature: "most_flags(slope: list[str]) -> int"
cases:
  - requirement: Collects as many flags as possible
    visible:
      - {args: [["*...", "...*", "..*."]], expect: 2}
    hidden:
      - {args: [["*..", ".*.", "..*", ".*.", "*.."]], expect: 5}
      - {args: [[".*...", "*....", "....*", "....*", "....*"]], expect: 3}
      - {args: [["*#", "#*"]], expect: 2}
      - {args: [["..*", "*.."]], expect: 1}
  - requirement: Keeps out of dead ends
    visible:
      - {args: [["*..", "*#.", "##."]], expect: 0}
    hidden:
      - {args: [[".###", ".##*", ".##*"]], expect: 0}
  - requirement: Gives -1 when no run reaches the bottom
    visible:
      - {args: [[".##", "##*", "***"]], expect: -1}
    hidden:
      - {args: [["#"]], expect: -1}
      - {args: [["##", "**", "**"]], expect: -1}
  - requirement: Handles a single row or column
    hidden:
      - {args: [["*.*"]], expect: 1}
      - {args: [["*", ".", "*"]], expect: 2}
  - requirement: Is quick enough for 200 rows of 200 squares
    hidden:
      - {made_by: whole_mountain, expect: 112}
slow: >-
  Your answers are right, but you follow every run to the bottom. When two runs meet on a square,
  can the one with fewer flags ever win?
inputs:
  slope: {length: [1, 200], same_length: true, each: {length: [1, 200], alphabet: ".*#"}}
hints:
  - From which squares can the sledge arrive at a given square?
  - >-
    For each square, work out the most flags with which you can arrive there. One row of those
    numbers is all that the next row needs.
  - >-
    "Cannot get here" is not the same as "can get here with no flags". Give it a value that no flag
    can turn into a real score, and give trees that value too.
steps:
  - Imagine a row above the hill in which every square has a score of 0.
  - >-
    For each square of the next row, take the best score among the two or three squares above it
    that lie on the hill.
  - >-
    Mark the square as out of reach if it is a tree, or if all of those are out of reach. Otherwise
    add 1 if it has a flag.
  - After the bottom row, return its best score, or -1 if all of it is out of reach.
mistakes:
  - file: mistakes/trees-score-nothing.py
    kind: start-value
    hint: >-
      Your sledge sets off afresh from behind a tree. Does your table tell "no flags" from "no way
      to get here"?
  - file: mistakes/wraps-round-the-side.py
    kind: negative-index
    hint: >-
      Your sledge leaves the right-hand side and comes back on the left. Which square is `column -
      1` when `column` is 0?
  - file: mistakes/flag-revives-a-run.py
    kind: dynamic-programming-2d
    hint: >-
      You mark a square that cannot be reached with -1. What does that become when the next square
      has a flag?
reflection: >-
  What would you add to each entry to count how many different runs collect the most flags?
