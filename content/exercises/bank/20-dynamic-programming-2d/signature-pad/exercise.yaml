title: The same hand, at another speed
section: Dynamic programming in two dimensions
pattern: Dynamic programming in two dimensions
difficulty: medium
concepts: [dynamic-programming-2d]
prerequisites: [dynamic-programming, lists]
languages: [python, cpp]
signature: "signature_gap(stored: list[int], fresh: list[int]) -> int"
cases:
  - requirement: Lets either finger wait
    visible:
      - {args: [[1, 5, 2], [1, 1, 5, 5, 2]], expect: 0}
    hidden:
      - {args: [[4, 4, 4, 9, 0], [4, 9, 9, 0, 0]], expect: 0}
  - requirement: Finds the lowest total
    visible:
      - {args: [[3, 8], [4, 6, 9]], expect: 4}
    hidden:
      - {args: [[0, 9, 0], [1, 8, 1]], expect: 3}
      - {args: [[5, 4, 9, 9], [5, 6, 6, 3, 9]], expect: 3}
      - {args: [[2, 7, 1, 8], [6, 2, 8, 1, 7]], expect: 6}
  - requirement: Leaves no reading out
    visible:
      - {args: [[5], [2, 5, 7]], expect: 5}
    hidden:
      - {args: [[9, 9, 1], [1]], expect: 16}
      - {args: [[0], [1000]], expect: 1000}
  - requirement: Is quick enough for 400 readings
    hidden:
      - {made_by: long_signatures, expect: 30114}
slow: >-
  Your answers are right, but you try every series of moves. How many different positions can the
  two fingers be in?
inputs:
  stored: {length: [1, 400], each: {range: [0, 1000]}}
  fresh: {length: [1, 400], each: {range: [0, 1000]}}
hints:
  - >-
    The cheapest next move can lead to dear ones later. Which two numbers say all that matters about
    where you have got to?
  - >-
    For each pair of readings, find the lowest total with which the fingers can be on them. From
    which positions can they have come?
  - >-
    Add the difference to the least of three entries: above, to the left, and diagonally between. In
    the first row and column some of those do not exist, and must not count as free.
steps:
  - Make a table with a row for each stored reading and a column for each new one.
  - The first entry is the difference between the two first readings.
  - >-
    Fill the rest row by row. Take the least of the entries above, to the left and diagonally up to
    the left, where they exist, and add the difference between the two readings.
  - Return the last entry of the last row.
mistakes:
  - file: mistakes/free-start.py
    kind: start-value
    hint: >-
      You can skip the opening readings of one list for nothing. What do the entries beyond the top
      and left edges of your table hold?
  - file: mistakes/one-finger-at-a-time.py
    kind: missing-case
    hint: >-
      You find a cost even between `[0, 9]` and `[0, 9]`. Which move takes both fingers on at once?
  - file: mistakes/cheapest-next-move.py
    kind: wrong-greedy-choice
    hint: >-
      You always make the move that costs least right now. Could it leave one finger with nothing
      good to match later?
reflection: >-
  If the fingers could never be more than ten readings apart, how much of the table would you need
  to fill?
