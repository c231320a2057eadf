title: Trim the organ pipes
section: Greedy
pattern: Greedy
difficulty: easy
concepts: [greedy]
prerequisites: [lists, accumulators]
languages: [python, cpp]
signature: "least_trim(pipes: list[int], step: int) -> long"
cases:
  - requirement: Cuts off as little as possible
    visible:
      - {args: [[6, 9, 7, 12], 2], expect: 7}
    hidden:
      - {args: [[10, 11, 12, 9], 1], expect: 12}
      - {args: [[5, 2, 20, 8], 1], expect: 17}
      - {args: [[7, 3, 5, 5], 0], expect: 4}
  - requirement: Leaves a rising row alone
    visible:
      - {args: [[2, 5, 9], 3], expect: 0}
    hidden:
      - {args: [[4], 9], expect: 0}
  - requirement: Leaves at least 1 of every pipe
    visible:
      - {args: [[8, 8, 4], 2], expect: -1}
    hidden:
      - {args: [[8, 8, 5], 2], expect: 12}
      - {args: [[3, 1, 50], 4], expect: -1}
  - requirement: Handles totals beyond 32 bits
    hidden:
      - {args: [[1000000000, 1000000000, 1000000000, 4], 1], expect: 2999999994}
  - requirement: Is quick enough for 100,000 pipes
    hidden:
      - {made_by: short_last_pipe, expect: 90014098850010}
slow: >-
  Your answers are right, but you cut the same pipe many times. From which end could you work, so
  that a pipe never needs a second cut?
inputs:
  pipes: {length: [1, 100000], each: {range: [1, 1000000000]}}
  step: {range: [0, 1000]}
hints:
  - One pipe is never worth cutting, whatever the others are. Which?
  - >-
    Keep the last pipe whole. How long may the one before it be, and is there any reason to make it
    shorter than that?
  - >-
    Go from right to left. Each pipe keeps its own length, or `step` less than what its right
    neighbour kept, whichever is smaller.
steps:
  - Start at the last pipe, which is allowed its whole length.
  - >-
    Let each pipe keep the smaller of its length and the length allowed. If that is below 1, return
    -1.
  - Add what was cut off to the total.
  - Allow the next pipe to the left one step less than this one kept.
  - After the first pipe, return the total.
mistakes:
  - file: mistakes/uses-uncut-neighbour.py
    kind: wrong-variable
    hint: >-
      You cut too little when several pipes in a row need it. Do you compare a pipe with its
      neighbour as it was, or as it is after its cut?
  - file: mistakes/cuts-pipe-away.py
    kind: boundary
    hint: For `[8, 8, 4]` and a step of 2 you give a total. How long is your first pipe then?
  - file: mistakes/ignores-short-pipe.py
    kind: missing-case
    hint: >-
      You miss the cuts to the left of a pipe that was short already. Does the limit follow from
      what the neighbour was allowed, or from what it kept?
reflection: If pipes could only be lengthened, from which end would you work, and why?
