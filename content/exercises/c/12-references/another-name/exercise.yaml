title: References
kind: predict
section: References
difficulty: easy
concepts: [references]
prerequisites: [streams, pointers]
languages: [cpp]
expect: "10 22\n23 22\n23 0\n"
hints:
  - Look at each parameter of `shovel`. Which has an `&`?
  - >-
    `sack` is a name for `sand` for life. Read every later `sack` as `sand`.
  - >-
    `spare` is declared without an `&`. Is it a new name, or a new variable?
steps:
  - Draw a box for each variable that is declared without an ampersand.
  - Write the name of each reference on the box that it was first given.
  - For each assignment, change the box that carries that name. Never move a name.
mistakes:
  - file: mistakes/reference-moves.txt
    kind: references
    hint: >-
      You make `sack` a name for `grit`, as Python would. What does an assignment to a reference
      change?
  - file: mistakes/both-are-references.txt
    kind: argument-unchanged
    hint: You take 2 from `sand`. Is `from` a reference, or a copy?
reflection: >-
  How would you write the middle part with a pointer, so that `sack` really moves to `grit`?
