title: The toll on the day
section: Maps and sets
difficulty: hard
concepts: [maps]
prerequisites: [vectors]
languages: [cpp]
signature: "tolls_on(notices: list[tuple[int, int]], days: list[int]) -> list[int]"
time_limit: 4
slow: >-
  You walk through the notices for each day. A map keeps its keys in order. Which of its own
  methods jumps straight to the first key after a day?
cases:
  - requirement: Finds the toll that is in force
    visible:
      - {args: [[[20, 5], [10, 3]], [9, 10, 19, 25]], expect: [0, 3, 3, 5]}
    hidden:
      - {args: [[[5, 9], [1, 2], [8, 0]], [1000000000, 7, 1, 8, 4]], expect: [0, 9, 2, 0, 2]}
  - requirement: Uses the last notice for a day
    visible:
      - {args: [[[4, 7], [4, 2]], [6]], expect: [2]}
    hidden:
      - {args: [[[3, 1], [9, 6], [3, 8]], [5, 10]], expect: [8, 6]}
  - requirement: Copes with no notices or no days
    hidden:
      - {args: [[], [1, 2]], expect: [0, 0]}
      - {args: [[[1, 1]], []], expect: []}
  - requirement: Is quick enough for 50,000 notices and days
    hidden:
      - {made_by: many_notices}
inputs:
  notices:
    length: [0, 50000]
    each: {each: [{range: [1, 1000000000]}, {range: [0, 1000]}]}
  days: {length: [0, 50000], each: {range: [1, 1000000000]}}
hints:
  - >-
    Put the notices in a map from day to toll. What does that do about their order, and about two
    for one day?
  - >-
    A map can find the first key after a given day. Where is the notice that you want, compared with
    that one?
  - >-
    Call the map's own `upper_bound`, and step back with `--`. If it returns `begin()`, there is
    nothing to step back to.
steps:
  - >-
    Store the notices in a map from day to toll, so that a later one replaces an earlier one for the
    same day.
  - For each day, ask the map for its first entry after that day.
  - If that is the very start of the map, the toll is 0.
  - Otherwise step back one entry, and take its toll.
mistakes:
  - file: mistakes/a-day-late.cpp
    kind: boundary
    hint: >-
      On the very day of a notice, you still charge the old toll. Which of the two bounds goes past
      a key that is equal?
  - file: mistakes/first-notice-stays.cpp
    kind: wrong-function
    hint: >-
      Of two notices for one day, you keep the first. What does `insert` do when the key is already
      there?
reflection: Why could a Python `dict` not answer these questions quickly by itself?
