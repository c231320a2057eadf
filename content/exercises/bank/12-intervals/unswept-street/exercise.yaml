title: What the sweepers missed
section: Intervals
pattern: Intervals
difficulty: easy
concepts: [intervals]
prerequisites: [sorting, tuples]
languages: [python, cpp]
signature: "unswept(street: int, sweeps: list[tuple[int, int]]) -> list[tuple[int, int]]"
time_limit: 4
cases:
  - requirement: Finds the gaps, and those at both ends
    visible:
      - {args: [10, [[6, 2], [1, 3]]], expect: [[0, 1], [4, 2], [8, 2]]}
    hidden:
      - {args: [1000000000, []], expect: [[0, 1000000000]]}
      - {args: [9, [[7, 2], [0, 1], [3, 1]]], expect: [[1, 2], [4, 3]]}
  - requirement: Handles sweeps that overlap or touch
    visible:
      - {args: [9, [[0, 6], [2, 1], [6, 3]]], expect: []}
    hidden:
      - {args: [12, [[1, 9], [2, 2], [6, 1]]], expect: [[0, 1], [10, 2]]}
      - {args: [8, [[2, 3], [2, 3], [4, 3]]], expect: [[0, 2], [7, 1]]}
  - requirement: Ignores what lies beyond the street
    visible:
      - {args: [5, [[0, 2], [8, 4]]], expect: [[2, 3]]}
    hidden:
      - {args: [5, [[3, 10]]], expect: [[0, 3]]}
      - {args: [5, [[5, 1], [7, 1]]], expect: [[0, 5]]}
      - {args: [1, [[1000000000, 1000000000]]], expect: [[0, 1]]}
  - requirement: Is quick enough for 50,000 sweeps
    hidden:
      - {made_by: long_street}
slow: >-
  Your answers are right, but you go metre by metre, or compare every sweep with all the others. In
  which order would one pass be enough?
inputs:
  street: {range: [1, 1000000000]}
  sweeps:
    length: [0, 50000]
    each: {each: [{range: [0, 1000000000]}, {range: [1, 1000000000]}]}
hints:
  - >-
    Take the sweeps from left to right. What one number about the earlier sweeps tells you whether
    there is a gap before the next?
  - >-
    Keep the furthest position that has been cleaned. A sweep that starts beyond it leaves a gap. A
    short sweep inside a long one must not pull it back.
  - >-
    Stop at the first sweep that starts at or beyond the end of the street. There may be one more
    gap, between the furthest position and that end.
steps:
  - Sort the sweeps by start, and set the reach to 0.
  - >-
    Go through those that start before the end of the street. If one starts beyond the reach, record
    the gap between the two.
  - Move the reach to the end of that sweep, if that is further.
  - Last, if the reach is short of the end of the street, record that gap too.
mistakes:
  - file: mistakes/reach-goes-back.py
    kind: overwritten-value
    hint: >-
      You report dirt after a short sweep that lies inside a long one. Which of their two ends says
      how far the street is clean?
  - file: mistakes/gap-past-the-end.py
    kind: missing-case
    hint: >-
      One of your gaps runs beyond the end of the street. What should a sweep that starts out there
      change?
  - file: mistakes/empty-gaps.py
    kind: boundary
    hint: >-
      You report a gap of length 0. If a sweep starts just where the last one ended, is anything
      missed?
reflection: How could one made-up sweep, added to the list, do away with the test after the loop?
