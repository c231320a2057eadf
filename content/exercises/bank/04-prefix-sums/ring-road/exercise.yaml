title: Round the island
section: Prefix sums
pattern: Prefix sums
difficulty: easy
concepts: [prefix-sums]
prerequisites: [lists, tuples]
languages: [python, cpp]
signature: "shortest_drives(legs: list[int], trips: list[tuple[int, int]]) -> list[long]"
cases:
  - requirement: Measures each trip
    visible:
      - {args: [[2, 3, 4, 20], [[0, 2], [3, 1]]], expect: [5, 7]}
    hidden:
      - {args: [[5, 1, 9, 2, 30], [[4, 0], [2, 1], [1, 3]]], expect: [17, 1, 10]}
  - requirement: Takes the shorter way round
    visible:
      - {args: [[6, 8, 1], [[0, 2], [1, 1]]], expect: [1, 0]}
    hidden:
      - {args: [[1, 50, 2, 3], [[1, 2], [2, 1]]], expect: [6, 6]}
      - {args: [[4, 4], [[0, 1]]], expect: [4]}
  - requirement: Handles one village, and no trips
    hidden:
      - {args: [[7], [[0, 0]]], expect: [0]}
      - {args: [[3, 4], []], expect: []}
  - requirement: Handles lengths beyond 32 bits
    hidden:
      - args: [[1000000000, 1000000000, 1000000000, 1000000000, 1000000000, 1000000000], [[1, 4]]]
        expect: [3000000000]
  - requirement: Is quick enough for 50,000 trips
    hidden:
      - {made_by: large_island}
slow: >-
  Your answers are right, but you add up the legs again for every trip. If each village had a
  milestone, how would you measure a trip?
inputs:
  legs: {length: [1, 100000], each: {range: [1, 1000000000]}}
  trips:
    length: [0, 50000]
    each: {each: [{range: [0, len(legs) - 1]}, {range: [0, len(legs) - 1]}]}
hints:
  - Imagine a milestone in each village that shows its distance from village 0, going one way round.
  - >-
    The difference between two milestones is one way between their villages, whichever of them is
    the start.
  - The two ways together make the whole ring, so a subtraction gives you the other.
steps:
  - >-
    Work out each village's distance from village 0 as a running total of the legs. The total of
    them all is the length of the ring.
  - For each trip, take the smaller of its two distances from the larger.
  - Take that from the length of the ring to get the other way round.
  - Record the smaller of the two.
mistakes:
  - file: mistakes/one-way-only.py
    kind: missing-case
    hint: >-
      You never drive along the last leg. With legs of 6, 8 and 1, how far is village 2 from village
      0 the other way round?
  - file: mistakes/negative-drive.py
    kind: assumes-sorted
    hint: >-
      Some of your lengths are negative. What does your subtraction give when `start` is the higher
      number?
  - file: mistakes/no-leading-zero.py
    kind: off-by-one
    hint: >-
      Your trips are measured from one village further on. How far is village 0 from itself, and
      what is your first total?
reflection: If roadworks changed the length of one leg, how much of your table would need mending?
