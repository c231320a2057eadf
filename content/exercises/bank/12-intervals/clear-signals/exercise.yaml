title: Signals that get through
section: Intervals
pattern: Intervals
difficulty: medium
concepts: [intervals]
prerequisites: [sorting, tuples]
languages: [python, cpp]
signature: "clear_signals(signals: list[tuple[int, int]]) -> list[int]"
time_limit: 4
cases:
  - requirement: Garbles both signals of an overlap
    visible:
      - {args: [[[9, 2], [0, 4], [3, 2]]], expect: [0]}
    hidden:
      - {args: [[[5, 2], [5, 2]]], expect: []}
      - {args: [[[0, 3], [2, 3], [4, 3], [8, 1]]], expect: [3]}
  - requirement: Lets one long signal garble several
    visible:
      - {args: [[[0, 10], [1, 1], [5, 1]]], expect: []}
    hidden:
      - {args: [[[8, 4], [20, 1], [3, 1], [2, 7], [12, 1]]], expect: [1, 4]}
  - requirement: Allows signals that only touch
    visible:
      - {args: [[[4, 2], [1, 3]]], expect: [0, 1]}
    hidden:
      - {args: [[[2, 1], [0, 1], [1, 1]]], expect: [0, 1, 2]}
  - requirement: Handles one signal, and none
    hidden:
      - {args: [[[1000000000, 1000000000]]], expect: [0]}
      - {args: [[]], expect: []}
  - requirement: Is quick enough for 60,000 signals
    hidden:
      - {made_by: busy_channel}
slow: >-
  Your answers are right, but you compare each signal with all the others, or mark every moment.
  Once they are sorted by start, what must you know about the earlier ones?
inputs:
  signals:
    length: [0, 60000]
    each: {each: [{range: [0, 1000000000]}, {range: [1, 1000000000]}]}
hints:
  - >-
    Sort the signals by start, but keep their indexes. A signal can be garbled from its left or from
    its right. What decides each?
  - >-
    On the left, it is the furthest end of all the earlier signals, which need not be that of the
    one just before.
  - >-
    Join overlapping signals into blocks, and note who is in each. A signal is clear exactly when it
    has a block to itself.
steps:
  - Sort the indexes by the starts of their signals. Keep the furthest end so far, at first 0.
  - A signal that starts at or after that end opens a new group. Any other joins the last group.
  - After each signal, update the furthest end.
  - Return the indexes that are alone in their groups, sorted.
mistakes:
  - file: mistakes/checks-only-neighbours.py
    kind: intervals
    hint: >-
      In `[(0, 10), (1, 1), (5, 1)]` you call the last signal clear. The one just before it has
      ended by then, but have all the earlier ones?
  - file: mistakes/spares-the-first.py
    kind: missing-case
    hint: >-
      Of two signals that overlap, you let the earlier one through. How many of them are garbled?
  - file: mistakes/touching-garbles.py
    kind: boundary
    hint: >-
      You garble a signal that starts just as another ends. For how long are the two on the air
      together?
reflection: >-
  If a garbled signal stopped at once, together with the one that garbled it, what would you keep in
  place of the furthest end?
