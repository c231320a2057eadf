title: The lock with sticky dials
section: Greedy
pattern: Greedy
difficulty: medium
concepts: [greedy]
prerequisites: [sliding-window, integer-division]
languages: [python, cpp]
signature: "fewest_turns(dials: list[int], width: int) -> int"
cases:
  - requirement: Opens the lock in the fewest turns
    visible:
      - {args: [[8, 7, 9], 2], expect: 3}
    hidden:
      - {args: [[9, 7, 4, 5, 7], 3], expect: 6}
      - {args: [[4, 4, 4], 3], expect: 6}
      - {args: [[7, 7, 0, 8, 8], 2], expect: 5}
  - requirement: Lets a dial pass 0 and come round again
    hidden:
      - {args: [[1, 0, 9, 0], 2], expect: 10}
      - {args: [[3, 0, 7], 2], expect: 10}
      - {args: [[2, 5, 3], 2], expect: 15}
  - requirement: Spends no turns on a dial that is right
    visible:
      - {args: [[0, 3, 0], 1], expect: 7}
    hidden:
      - {args: [[0, 0, 0], 2], expect: 0}
      - {args: [[0], 1], expect: 0}
  - requirement: Returns -1 when the lock cannot be opened
    visible:
      - {args: [[9, 9, 9], 2], expect: -1}
    hidden:
      - {args: [[0, 0, 9], 2], expect: -1}
      - {args: [[5, 6, 5], 3], expect: -1}
  - requirement: Is quick enough for 100,000 dials
    hidden:
      - {made_by: wide_grip, expect: 249767}
slow: >-
  Your answers are right, but you move every dial of every turn, or try turns in many orders. What
  one number says how far the earlier turns have moved the dial that you are at?
inputs:
  dials: {length: [1, 100000], each: {range: [0, 9]}}
  width: {range: [1, len(dials)]}
hints:
  - >-
    The order of the turns makes no difference. How many choices of `width` dials include the
    leftmost dial?
  - >-
    Only one, so that dial fixes how often you make that turn. After that, the second dial has only
    one choice left too.
  - >-
    Keep the total of the earlier turns that reach the current dial, and drop those that began
    `width` dials back. If a dial needs turns and too few dials follow it, there is no way.
steps:
  - >-
    Go through the dials from the left, keeping the number of earlier turns that cover the current
    one.
  - At each dial, first take away the turns that began a whole width before it.
  - Add the covering turns to its digit, and work out how many more, from 0 to 9, bring it to 0.
  - If it needs any, and a turn that begins here would pass the end of the row, return -1.
  - >-
    Otherwise note that many turns as beginning here, and add them to the covering turns. At the
    end, return the sum of the notes.
mistakes:
  - file: mistakes/full-circle-for-zero.py
    kind: integer-division
    hint: >-
      You spend ten turns on a dial that shows 0 already. What is `10 - digit` then, and what should
      it be?
  - file: mistakes/turns-past-the-end.py
    kind: missing-case
    hint: You open `[9, 9, 9]` with a width of 2. Which dials does your last turn move?
  - file: mistakes/refuses-last-turn.py
    kind: off-by-one
    hint: >-
      You return -1 when the last `width` dials need a turn. If a turn begins at `position`, which
      is the last dial that it moves?
reflection: Why does your argument break down if the dials form a ring?
