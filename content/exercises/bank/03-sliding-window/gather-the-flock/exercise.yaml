title: Gather the flock
section: Sliding window
pattern: Sliding window
difficulty: hard
concepts: [sliding-window]
prerequisites: [lists, two-pointers]
languages: [python, cpp]
signature: "largest_group(sheep: list[int], energy: long) -> int"
cases:
  - requirement: Gathers as many sheep as possible
    visible:
      - {args: [[1, 4, 5, 7, 20], 4], expect: 3}
    hidden:
      - {args: [[0, 10, 20, 30, 31, 32, 33, 34], 10], expect: 5}
      - {args: [[0, 1, 2, 3, 100, 200], 5], expect: 4}
      - {args: [[0, 0, 0, 9], 9], expect: 4}
  - requirement: May spend all the energy, and no more
    visible:
      - {args: [[2, 6, 10], 8], expect: 3}
    hidden:
      - {args: [[2, 6, 10], 7], expect: 2}
      - {args: [[0, 5, 9, 10, 12, 13], 6], expect: 4}
  - requirement: Counts sheep that need not move
    visible:
      - {args: [[3, 8, 8], 0], expect: 2}
    hidden:
      - {args: [[7], 0], expect: 1}
      - {args: [[], 5], expect: 0}
  - requirement: Handles costs beyond 32 bits
    hidden:
      - {args: [[0, 0, 0, 1000000000, 1000000000, 1000000000], 2999999999], expect: 5}
  - requirement: Is quick enough for 100,000 sheep
    hidden:
      - {made_by: large_flock, expect: 49324}
slow: >-
  Your answers are right, but you work out the cost of each group from scratch. By how much does it
  change when one sheep joins at the right, or leaves at the left?
inputs:
  sheep: {length: [0, 100000], each: {range: [0, 1000000000]}, sorted: true}
  energy: {range: [0, 100000000000000]}
hints:
  - >-
    The best group is a run of neighbours in the list. For a given run, try moving the meeting spot
    by a metre: when does that make it cheaper?
  - >-
    The cheapest spot is at the middle sheep, or anywhere between the two middle ones. A run that is
    too dear stays too dear when it grows.
  - >-
    When a sheep joins at the right, the cost rises by its distance to the middle of the new run,
    taking the left one of two middles. Work out the mirror image of that for a sheep that leaves at
    the left.
steps:
  - Keep a run of neighbouring sheep, and the cost of driving them to their middle one.
  - >-
    Add the next sheep at the right. Raise the cost by its distance to the middle sheep of the
    longer run, the left one if there are two.
  - >-
    While the cost is above the energy, lower it by the distance from the first sheep to the middle
    one, the right one if there are two, and then drop that first sheep.
  - Return the greatest length that the run has had after those drops.
mistakes:
  - file: mistakes/meets-at-the-end.py
    kind: wrong-greedy-choice
    hint: >-
      You drive every group to the sheep at one of its ends. For sheep at 2, 6 and 10, which spot is
      cheapest?
  - file: mistakes/measures-the-span.py
    kind: sliding-window
    hint: >-
      You take the distance from the first sheep of a group to the last as its cost. That holds for
      three sheep, but what does it cost to gather 0, 1, 2 and 3?
reflection: >-
  With an even number of sheep, why does every spot between the two middle ones cost the same?
