title: The team's record
section: Structs
difficulty: easy
concepts: [structs]
prerequisites: [pointers, memory]
languages: [c]
rubric:
  - must_define: add_match
cases:
  - requirement: Adds up wins, draws and defeats
    visible:
      - {input: "3 1\n2 2\n0 1\n", expect: "Played: 3\nPoints: 4\nGoal difference: 1\n"}
    hidden:
      - {input: "1 0\n20 0\n", expect: "Played: 2\nPoints: 6\nGoal difference: 21\n"}
      - {input: "0 0\n4 4\n", expect: "Played: 2\nPoints: 2\nGoal difference: 0\n"}
      - {input: "0 5\n1 2\n", expect: "Played: 2\nPoints: 0\nGoal difference: -6\n"}
  - requirement: Leaves the record empty before the first match
    hidden:
      - {input: "", expect: "Played: 0\nPoints: 0\nGoal difference: 0\n"}
inputs:
  matches:
    type: "list[tuple[int, int]]"
    length: [0, 30]
    each: {each: [{range: [0, 20]}, {range: [0, 20]}]}
input_format: "{matches}\n"
hints:
  - In `add_match`, `record` is a pointer. Which sign reaches a member through a pointer?
  - >-
    `record->played` is a variable like any other, so `++` and `+=` work on it.
  - >-
    Two members change after every match. Only the points need an `if`, with an `else if` for the
    draw.
steps:
  - Through the pointer, add 1 to the matches played.
  - Add the goals scored, less the goals conceded, to the difference.
  - Add 3 points if more were scored than conceded, or 1 if the two are equal.
mistakes:
  - file: mistakes/updates-a-copy.c
    kind: argument-unchanged
    hint: >-
      The record in `main` stays at 0. Assigning `*record` to a struct of your own makes a copy.
      Which of the two do you change?
  - file: mistakes/keeps-last-difference.c
    kind: overwritten-value
    hint: >-
      Your goal difference is that of the last match alone. Do you add to the member, or replace it?
reflection: How would `add_match` and its call look if it returned a new record instead?
