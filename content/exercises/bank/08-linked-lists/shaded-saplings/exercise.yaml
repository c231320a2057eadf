title: Saplings in the shade
section: Linked lists
pattern: Linked lists
difficulty: hard
concepts: [linked-lists]
prerequisites: [lists, sets]
languages: [python, cpp]
signature: "felling_years(heights: list[int]) -> list[int]"
time_limit: 4
cases:
  - requirement: Fells saplings year after year
    visible:
      - {args: [[4, 4, 4, 9]], expect: [0, 2, 1, 0]}
    hidden:
      - {args: [[9, 4, 4, 4, 4]], expect: [0, 1, 2, 3, 0]}
      - {args: [[9, 2, 2, 2, 2, 2, 9]], expect: [0, 1, 2, 3, 2, 1, 0]}
      - {args: [[1, 5, 7, 2, 7, 6, 1, 20]], expect: [0, 5, 4, 1, 3, 2, 1, 0]}
  - requirement: Marks all the shaded saplings before felling any
    visible:
      - {args: [[9, 4, 1, 2, 9]], expect: [0, 1, 1, 1, 0]}
    hidden:
      - {args: [[1, 2, 4, 8, 16]], expect: [0, 1, 1, 1, 0]}
      - {args: [[5, 5, 1, 5, 2, 6, 6, 3, 9]], expect: [0, 3, 1, 2, 1, 3, 2, 1, 0]}
      - {args: [[3, 4, 1, 1, 5, 1, 1, 4, 3]], expect: [0, 0, 1, 1, 0, 1, 1, 0, 0]}
  - requirement: Compares with the exact average
    visible:
      - {args: [[1, 2, 3]], expect: [0, 0, 0]}
    hidden:
      - {args: [[2, 2, 3]], expect: [0, 1, 0]}
      - {args: [[3, 8, 9, 8, 2]], expect: [0, 0, 0, 0, 0]}
  - requirement: Never fells the ends
    hidden:
      - {args: [[5]], expect: [0]}
      - {args: [[1, 1000000]], expect: [0, 0]}
      - {args: [[1000000, 1]], expect: [0, 0]}
  - requirement: Is quick enough for 100,000 saplings
    hidden:
      - {made_by: long_row}
slow: >-
  Your answers are right, but you go along the whole row every year, and there can be tens of
  thousands of years. Which saplings have a new neighbour?
inputs:
  heights: {length: [1, 100000], each: {range: [1, 1000000]}}
hints:
  - >-
    There can be nearly as many years as saplings, so you cannot inspect the whole row each year. If
    a sapling was not shaded last year, what must have happened for it to be shaded now?
  - >-
    Only the neighbours of last year's felled saplings need a fresh look. Keep the left and right
    neighbour of each sapling, so that a felling is two changes of links.
  - >-
    Give each year two phases: decide which suspects are shaded, and only then unlink them. A
    neighbour may itself be felled in the same year, or be a suspect twice over.
steps:
  - Record the left and right neighbour of every sapling. At first all are suspects.
  - >-
    Begin a year by listing the suspects that still stand, are not at an end, and are shaded.
    Compare twice the height with the sum of the neighbours.
  - For each one listed, record the year and link its two neighbours to each other.
  - Those neighbours, without repeats, are the suspects for the next year.
  - When there are no suspects, return the recorded years.
mistakes:
  - file: mistakes/fells-while-marking.py
    kind: wrong-order
    hint: >-
      Some of your saplings fall a year early, because they are judged against a neighbour that they
      gain in that same year. Is all the marking done before any felling?
  - file: mistakes/rounds-the-average.py
    kind: integer-division
    hint: You spare the middle of `[2, 2, 3]`. What is the exact average of 2 and 3?
  - file: mistakes/fells-twice.py
    kind: missing-case
    hint: >-
      When neighbours fall in the same year, you give one of them a later year. Can a sapling on
      your list to look at again have been felled already?
reflection: At most how many times in all is a sapling tested for shade, in a row of n?
