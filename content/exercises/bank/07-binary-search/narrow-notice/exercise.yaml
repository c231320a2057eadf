title: The narrowest notice
section: Binary search
pattern: Binary search
difficulty: medium
concepts: [binary-search]
prerequisites: [lists, functions]
languages: [python, cpp]
signature: "narrowest(words: list[int], lines: int, indent: int) -> int"
cases:
  - requirement: Finds the narrowest board
    visible:
      - {args: [[3, 2, 4, 1], 2, 0], expect: 6}
    hidden:
      - {args: [[5, 1, 1, 7, 2, 2, 6], 3, 0], expect: 10}
      - {args: [[2, 2, 2], 1, 0], expect: 8}
  - requirement: Indents every line but the first
    visible:
      - {args: [[3, 2, 4, 1], 2, 3], expect: 9}
    hidden:
      - {args: [[9, 2, 2], 3, 4], expect: 9}
      - {args: [[1, 1, 8], 3, 2], expect: 10}
  - requirement: May leave lines unused
    visible:
      - {args: [[2, 3], 2, 10], expect: 6}
    hidden:
      - {args: [[4, 9, 3], 8, 0], expect: 9}
      - {args: [[7], 3, 5], expect: 7}
  - requirement: Is quick enough for 20,000 words
    hidden:
      - {made_by: long_notice, expect: 71463687}
slow: >-
  Your answers are right, but you try too many widths, or too many ways to break the lines. If the
  notice does not fit one width, which other widths can you rule out?
inputs:
  words: {length: [1, 20000], each: {range: [1, 50000]}}
  lines: {range: [1, 20000]}
  indent: {range: [0, 50000]}
hints:
  - Suppose that someone hands you a board. How would you find out whether the notice fits on it?
  - >-
    Fill each line as far as it goes, and count the lines. Take care: a word that fits the board may
    not fit after the indent.
  - >-
    If the notice fits one width, it fits every greater width. Halve the range between the widest
    word and the whole notice on one line.
steps:
  - >-
    To test a width, place the words in order, and start a new, indented line whenever the next word
    and its gap would pass the edge.
  - The test fails if a word passes the edge even on a new line, or if too many lines are used.
  - >-
    Start with the widest word as the low bound, and all the words and gaps on one line as the high
    bound.
  - >-
    Test the middle width. If it fits, it becomes the high bound. If not, the low bound moves just
    past it.
  - When the bounds meet, return that width.
mistakes:
  - file: mistakes/word-overhangs.py
    kind: missing-case
    hint: >-
      On some of your boards, an indented word sticks out past the edge. When you move a word to a
      new line, do you check that it fits there?
  - file: mistakes/high-bound-without-gaps.py
    kind: start-value
    hint: >-
      Your board is too narrow when everything goes on one line. Is the greatest width that you try
      wide enough for the gaps as well?
  - file: mistakes/needs-every-line.py
    kind: wrong-condition
    hint: >-
      Your board is far too wide when the notice can do with fewer lines than it is allowed. Does it
      fit if some lines stay empty?
reflection: >-
  Why does filling each line as far as it goes never use more lines than some cleverer way of
  breaking them?
