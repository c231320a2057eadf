title: The dead-end siding
section: Stack
pattern: Stack
difficulty: medium
concepts: [stacks]
prerequisites: [lists, sorting]
languages: [python, cpp]
signature: "siding_length(wagons: list[int]) -> int"
cases:
  - requirement: Finds the shortest siding that will do
    visible:
      - {args: [[30, 10, 20, 40]], expect: 2}
    hidden:
      - {args: [[4, 3, 2, 1]], expect: 4}
      - {args: [[3, 2, 1, 5, 4]], expect: 3}
      - {args: [[2, 1, 9, 5, 3, 4, 8, 7, 6]], expect: 4}
  - requirement: Counts a wagon that leaves at once
    visible:
      - {args: [[5, 6, 9]], expect: 1}
    hidden:
      - {args: [[7]], expect: 1}
      - {args: [[]], expect: 0}
  - requirement: Returns -1 when the order cannot be reached
    visible:
      - {args: [[2, 3, 1]], expect: -1}
    hidden:
      - {args: [[1, 5, 3, 6, 4]], expect: -1}
      - {args: [[20, 40, 30, 10]], expect: -1}
  - requirement: Is quick enough for 100,000 wagons
    hidden:
      - {made_by: two_reversed_trains, expect: 60000}
slow: >-
  Your answers are right, but you keep searching for the lowest wagon that has yet to leave. Could
  you know the whole order of leaving before the first wagon moves?
inputs:
  wagons: {length: [0, 100000], each: {range: [1, 1000000]}, distinct: true}
hints:
  - >-
    Play it through with `[30, 10, 20, 40]`. Is there ever a reason to hold back a wagon whose turn
    it is?
  - A sorted copy of the list tells you whose turn it is. One departure may free several more.
  - >-
    Roll each wagon in, note how many the siding holds, then send wagons off for as long as the one
    at its mouth is the next due. What does it mean if some are left at the end?
steps:
  - Make a sorted copy of the numbers, and start with an empty siding.
  - Roll each arriving wagon in, and note the most that the siding has held.
  - After each, while the wagon that came in last is the next due in the sorted copy, send it off.
  - If wagons are left in the siding at the end, return -1. Otherwise return the most that it held.
mistakes:
  - file: mistakes/one-departure-each.py
    kind: wrong-condition
    hint: >-
      You say that wagons in falling order cannot be sorted. After one wagon leaves, might the one
      behind it be due as well?
  - file: mistakes/measures-after-leaving.py
    kind: wrong-order
    hint: >-
      Your siding is one wagon too short. Do you measure it before the newest wagon leaves, or
      after?
  - file: mistakes/ignores-stuck-wagons.py
    kind: missing-case
    hint: You give a length for `[2, 3, 1]`. What is in your siding when the last wagon has arrived?
reflection: >-
  What must be true of the numbers in the siding, from its far end to its mouth, if the wagons are
  ever to get out?
