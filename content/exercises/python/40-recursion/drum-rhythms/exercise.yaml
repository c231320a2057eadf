title: Every rhythm in a bar
section: Functions that call themselves
difficulty: hard
concepts: [recursion]
prerequisites: [grids, loops]
languages: [python]
signature: "rhythms(beats: int, notes: list[int]) -> list[list[int]]"
any_order: true
rubric:
  - must_use: recursion
    text: Uses recursion
cases:
  - requirement: Finds every rhythm that fills the bar
    visible:
      - {args: [3, [1, 2]], expect: [[1, 1, 1], [1, 2], [2, 1]]}
    hidden:
      - {args: [4, [4]], expect: [[4]]}
      - {args: [7, [2, 3]], expect: [[2, 2, 3], [2, 3, 2], [3, 2, 2]]}
      - args: [4, [1, 2, 3]]
        expect: [[1, 1, 1, 1], [1, 1, 2], [1, 2, 1], [1, 3], [2, 1, 1], [2, 2], [3, 1]]
  - requirement: Copes with notes that are too long, wherever they stand
    hidden:
      - {args: [4, [8, 3, 1]], expect: [[3, 1], [1, 3], [1, 1, 1, 1]]}
      - {args: [2, [3]], expect: []}
  - requirement: Finds none when nothing fits exactly
    visible:
      - {args: [5, [2, 4]], expect: []}
  - requirement: Finds one empty rhythm for an empty bar
    visible:
      - {args: [0, [1]], expect: [[]]}
inputs:
  beats: {range: [0, 8]}
  notes: {length: [1, 4], each: {range: [1, 8]}, distinct: true}
hints:
  - >-
    Sort the rhythms for 3 beats by their first note. Cover that note up: for how many beats is the
    rest a rhythm?
  - >-
    For each note that fits, one call gives you a whole list of ways to finish the bar. What do you
    have to do to each of them?
  - >-
    If the call for 0 beats returned `[]`, there would be no ending to put a note in front of. It
    has to return a list that holds one empty rhythm.
steps:
  - If there are no beats to fill, return a list that holds one empty rhythm.
  - >-
    Otherwise start an empty list, and try each length as the first note, skipping those that are
    too long.
  - Let the function find all the rhythms for the beats that are left.
  - For each of those, add a new rhythm to your list, made of the first note followed by it.
  - Return the list after the last length.
mistakes:
  - file: mistakes/no-empty-rhythm.py
    kind: base-case
    hint: >-
      You never find any rhythm. When a note fills the bar exactly, how many endings does the next
      call hand back?
  - file: mistakes/stops-at-long-note.py
    kind: assumes-sorted
    hint: >-
      You miss rhythms when a long note comes early in `notes`. If one length does not fit, might a
      later one?
reflection: >-
  With notes of 1 and 2, how often does `rhythms(6, ...)` work out the answer for 2 beats? How could
  it avoid the repeats?
