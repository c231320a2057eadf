title: Day trips on one charge
section: Shortest paths
pattern: Shortest paths
difficulty: easy
concepts: [shortest-paths]
prerequisites: [graph-search, heaps]
languages: [python, cpp]
signature: "day_trips(n: int, lanes: list[tuple[int, int, int]], charge: int) -> list[int]"
time_limit: 4
cases:
  - requirement: Takes the cheapest way to each place
    visible:
      - {args: [4, [[0, 1, 9], [0, 2, 2], [2, 1, 3], [1, 3, 4]], 11], expect: [1, 2]}
    hidden:
      - {args: [4, [[0, 1, 5], [0, 3, 1], [3, 1, 1], [1, 2, 3]], 10], expect: [1, 2, 3]}
      - {args: [3, [[0, 2, 5], [0, 2, 1], [2, 2, 1], [2, 1, 4]], 10], expect: [1, 2]}
  - requirement: May use all the charge, and no more
    visible:
      - {args: [3, [[1, 0, 4]], 8], expect: [1]}
    hidden:
      - {args: [3, [[0, 1, 1], [1, 2, 3]], 7], expect: [1]}
  - requirement: Gives an empty list when there is nowhere to go
    hidden:
      - {args: [1, [], 5], expect: []}
      - {args: [2, [[0, 1, 1]], 0], expect: []}
      - {args: [3, [[1, 2, 1]], 1000000000], expect: []}
  - requirement: Handles places that cost more than 32 bits can hold
    hidden:
      - {made_by: long_haul, expect: [1, 2, 3]}
  - requirement: Is quick enough for 50,000 places
    hidden:
      - {made_by: coast_road}
      - {made_by: lanes_from_home}
slow: >-
  Your answers are right, but you go over all the places or lanes again and again. What could hand
  you the cheapest place not yet settled, without a search?
inputs:
  n: {range: [1, 50000]}
  lanes:
    length: [0, 60000]
    each: {each: [{range: [0, n - 1]}, {range: [0, n - 1]}, {range: [1, 1000000]}]}
  charge: {range: [0, 1000000000]}
hints:
  - >-
    A lane costs the same both ways. If you know the cheapest way to a place, what does the cheapest
    way home cost?
  - >-
    The way with the fewest lanes need not be the cheapest. Settle the places in order of the charge
    that it takes to reach them.
  - >-
    Keep offers of `(used, place)` in a heap. Pass over an offer if its place is settled, or if
    twice `used` is more than `charge`.
steps:
  - List the lanes at each place, entering every lane at both ends.
  - >-
    Start a heap with one offer: home, for no charge.
  - >-
    Take the cheapest offer. Pass over it if its place is settled, or if twice its total is more
    than the charge.
  - Otherwise settle the place, and make an offer to each neighbour.
  - When the heap is empty, return the settled places other than home, in order.
mistakes:
  - file: mistakes/never-comes-home.py
    kind: missing-step
    hint: You list places that you can reach, but only just. How much charge does the way home need?
  - file: mistakes/first-found-wins.py
    kind: wrong-order
    hint: >-
      You settle each place by the way with the fewest lanes. Could two short lanes use less than
      one long one?
  - file: mistakes/one-way-lanes.py
    kind: missing-case
    hint: You cannot leave home by the lane `(1, 0, 4)`. At which ends do you list a lane?
reflection: >-
  If the lanes were one-way, how could one more search find the cheapest way home from every place?
