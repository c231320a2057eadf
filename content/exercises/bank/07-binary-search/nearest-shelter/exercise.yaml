title: Run for shelter
section: Binary search
pattern: Binary search
difficulty: easy
concepts: [binary-search]
prerequisites: [lists, conditions]
languages: [python, cpp]
signature: "nearest_shelters(shelters: list[int], walkers: list[int]) -> list[int]"
cases:
  - requirement: Sends each walker to the nearest shelter
    visible:
      - {args: [[10, 40, 100], [90, 15, 40]], expect: [100, 10, 40]}
    hidden:
      - args: [[1, 8, 20, 21, 50, 90], [22, 4, 19, 69, 5, 1, 90]]
        expect: [21, 1, 20, 50, 8, 1, 90]
  - requirement: Goes on along the path when two are equally near
    visible:
      - {args: [[2, 8], [5]], expect: [8]}
    hidden:
      - {args: [[0, 3, 1000000000], [1, 2, 500000001]], expect: [0, 3, 3]}
  - requirement: Handles walkers outside the row of shelters
    visible:
      - {args: [[20, 30], [0, 99]], expect: [20, 30]}
    hidden:
      - {args: [[5, 6, 7], [8]], expect: [7]}
      - {args: [[4], [9, 0, 4]], expect: [4, 4, 4]}
  - requirement: Handles a path with no walkers
    hidden:
      - {args: [[3, 9], []], expect: []}
  - requirement: Is quick enough for 50,000 walkers
    hidden:
      - {made_by: crowded_coast}
time_limit: 3
slow: >-
  Your answers are right, but each walker looks at the shelters one by one. If the middle shelter is
  behind a walker, what does that say about half of them?
inputs:
  shelters: {length: [1, 100000], each: {range: [0, 1000000000]}, sorted: true, distinct: true}
  walkers: {length: [0, 50000], each: {range: [0, 1000000000]}}
hints:
  - Only two shelters can be the nearest to a walker. Which two?
  - >-
    The shelters are in order, so you can find the first one at or beyond the walker by halving. The
    other candidate is just before it.
  - >-
    Either candidate may be missing, at the ends of the path. When both exist, turn back only if the
    one behind is strictly nearer.
steps:
  - For each walker, find by halving the first shelter that is not behind them.
  - If there is none, take the last shelter. If it is the very first, take it.
  - Otherwise compare the distance to it with the distance to the shelter before it.
  - Record the one behind if it is nearer, and otherwise the one ahead.
mistakes:
  - file: mistakes/turns-back-on-tie.py
    kind: boundary
    hint: >-
      A walker halfway between two shelters turns back in your answer. Which way does the statement
      send them?
  - file: mistakes/past-last-shelter.py
    kind: missing-case
    hint: >-
      Your program fails for a walker beyond the last shelter. Which position does your search give
      then, and is there a shelter at it?
  - file: mistakes/never-looks-back.py
    kind: binary-search
    hint: >-
      You send the walker at 15 to the shelter at 40, when there is one at 10. Is the first shelter
      ahead always the nearest?
reflection: If the walkers came in order too, how could you do without any searching?
