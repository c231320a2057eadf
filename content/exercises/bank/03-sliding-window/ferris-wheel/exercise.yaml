title: The heavy side of the wheel
section: Sliding window
pattern: Sliding window
difficulty: easy
concepts: [sliding-window]
prerequisites: [lists, integer-division]
languages: [python, cpp]
signature: "heaviest_run(cabins: list[int], size: int) -> int"
cases:
  - requirement: Finds the heaviest run
    visible:
      - {args: [[1, 5, 6, 2, 3], 2], expect: 1}
    hidden:
      - {args: [[9, 8, 1, 2, 3], 2], expect: 0}
      - {args: [[9, 0, 0, 4, 4, 4, 0], 3], expect: 5}
      - {args: [[2, 3, 7], 1], expect: 2}
  - requirement: Lets a run go round past the last cabin
    visible:
      - {args: [[7, 1, 2, 4, 6], 3], expect: 3}
    hidden:
      - {args: [[5, 5, 1, 0, 4], 3], expect: 4}
  - requirement: Takes the lowest number among equals
    visible:
      - {args: [[3, 1, 3, 1], 2], expect: 0}
    hidden:
      - {args: [[0, 4, 1, 4, 0], 2], expect: 1}
      - {args: [[2, 9, 4], 3], expect: 0}
      - {args: [[0], 1], expect: 0}
  - requirement: Is quick enough for 100,000 cabins
    hidden:
      - {made_by: giant_wheel, expect: 40000}
slow: >-
  Your answers are right, but you add up every run from scratch. How many cabins does one run share
  with the next?
inputs:
  cabins: {length: [1, 100000], each: {range: [0, 1000]}}
  size: {range: [1, len(cabins)]}
hints:
  - Compare the run that starts at cabin 0 with the one that starts at cabin 1. Which cabins differ?
  - Add up the first run only. For each later start, one cabin leaves and one joins.
  - >-
    The cabin that joins is `start + size - 1`. Take its remainder by the number of cabins to go
    round the wheel, and try every start up to the last cabin.
steps:
  - Add up the run that starts at cabin 0. It is the best so far.
  - >-
    For each later start, take away the load of the cabin just before it, and add that of the run's
    new last cabin, going round to 0 past the end.
  - If the load is greater than the best, remember it and this start.
  - Return the best start.
mistakes:
  - file: mistakes/never-goes-round.py
    kind: missing-case
    hint: You miss the run 4, 6, 7 in `[7, 1, 2, 4, 6]`. At which cabins can a run start on a wheel?
  - file: mistakes/takes-last-tie.py
    kind: boundary
    hint: >-
      Among equally heavy runs you return the last. Should an equal load replace the best so far?
  - file: mistakes/ignores-first-run.py
    kind: start-value
    hint: >-
      You go wrong when the heaviest run starts at cabin 0. Is the load of that run ever recorded as
      the best?
reflection: How could the same function find the lightest run, without changing any comparison?
