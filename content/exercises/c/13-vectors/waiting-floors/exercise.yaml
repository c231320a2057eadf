title: The nearest calls
section: Vectors and algorithms
difficulty: hard
concepts: [vectors]
prerequisites: [references, arrays]
languages: [cpp]
signature: "nearest_calls(calls: list[int], here: int, places: int) -> list[int]"
cases:
  - requirement: Lists the nearest floors first
    visible:
      - {args: [[9, 3, 5, 7, 3, 6], 5, 3], expect: [6, 7, 3]}
    hidden:
      - {args: [[60, -5, 20, 11], 12, 4], expect: [11, 20, -5, 60]}
      - {args: [[1, 2, 3, 4], 0, 2], expect: [1, 2]}
  - requirement: Puts the higher of two equally near floors first
    visible:
      - {args: [[2, 6], 4, 2], expect: [6, 2]}
    hidden:
      - {args: [[3, -3, -1, 1], 0, 4], expect: [1, -1, 3, -3]}
  - requirement: Lists a floor once, and never the present one
    hidden:
      - {args: [[8, 2, 8, 2, 5, 5, 8], 5, 2], expect: [8, 2]}
      - {args: [[7, 7], 7, 1], expect: []}
  - requirement: Copes with spare places, or none
    hidden:
      - {args: [[4, 9], 1, 10], expect: [4, 9]}
      - {args: [[4, 9], 1, 0], expect: []}
      - {args: [[], 3, 2], expect: []}
inputs:
  calls: {length: [0, 100], each: {range: [-5, 60]}}
  here: {range: [-5, 60]}
  places: {range: [0, 10]}
hints:
  - >-
    `std::sort` takes no key. It takes a function that says whether floor `a` belongs before floor
    `b`. Say that rule in words first.
  - >-
    If the two distances differ, compare them. Otherwise compare the floors. The lambda needs
    `here`, so start it with `[here]`.
  - >-
    After sorting, repeats are neighbours. Remove them, and copy floors other than `here` into the
    result until it is full.
steps:
  - >-
    Sort a copy of the calls. One floor goes before another if it is nearer, or equally near and
    higher.
  - Remove the repeats, which now stand side by side.
  - >-
    Go through the rest, and add each floor other than the present one to the result while there is
    a place for it.
  - Return the result.
mistakes:
  - file: mistakes/ties-left-to-chance.cpp
    kind: missing-case
    hint: >-
      Equally near floors come out in the wrong order. What does your comparison say when the two
      distances are the same?
  - file: mistakes/resize-adds-zeros.cpp
    kind: missing-case
    hint: >-
      Your list ends in floors that nobody called from. What does `resize` do to a vector that is
      shorter than the size that you ask for?
reflection: Which `key` would give the same order in Python?
