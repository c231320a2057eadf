title: Reading input
kind: predict
section: Reading input
difficulty: easy
concepts: [input]
prerequisites: [types, overflow]
languages: [c]
expect: "1: 40 1 1\n3: 7 . 5\n"
hints:
  - Move along the text one marker at a time. What does the second `%d` meet?
  - >-
    At the first marker that fails, the call stops. What happens to the variables that it has not
    reached?
  - >-
    `%d` stops at the first character that cannot be part of a whole number, and leaves it for the
    next marker.
steps:
  - Put a finger at the start of the text, and take the markers in order.
  - For a whole number, skip blanks and take digits. If there are none, stop the call there.
  - For a character, take whatever comes next.
  - Count the values stored, and leave the other variables as they were.
mistakes:
  - file: mistakes/skips-the-letter.txt
    kind: input-format
    hint: You jump over the `x` to reach 25. `%d` skips blanks, but does it skip anything else?
  - file: mistakes/failure-stores-zero.txt
    kind: input-format
    hint: You set the unread variables to 0. Does a marker that fails store anything?
reflection: Which format would read both numbers of `40 x 25`?
