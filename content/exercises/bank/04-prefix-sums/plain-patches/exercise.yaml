title: Plain patches
section: Prefix sums
pattern: Prefix sums
difficulty: hard
concepts: [prefix-sums]
prerequisites: [grids, tuples]
languages: [python, cpp]
signature: >-
  plain_patches(height: int, width: int, cloth: list[str],
  patches: list[tuple[int, int, int, int]]) -> list[bool]
cases:
  - requirement: Tells plain patches from mixed ones
    visible:
      - {args: [3, 3, ["aab", "aab", "ccb"], [[0, 0, 1, 1], [1, 0, 2, 1]]], expect: [true, false]}
    hidden:
      - {args: [2, 2, ["ab", "ab"], [[0, 0, 1, 1], [0, 1, 1, 1]]], expect: [false, true]}
      - args: [4, 4, ["abcd", "ezzf", "gzzh", "ijkl"], [[1, 1, 2, 2], [1, 1, 2, 3], [0, 1, 2, 2]]]
        expect: [true, false, false]
  - requirement: Notices a single odd cell anywhere
    hidden:
      - {args: [3, 3, ["aaa", "aba", "aaa"], [[0, 0, 2, 2], [2, 0, 2, 2]]], expect: [false, true]}
      - {args: [2, 2, ["aa", "ab"], [[0, 0, 1, 1]]], expect: [false]}
      - {args: [2, 2, ["ba", "cb"], [[0, 0, 1, 1]]], expect: [false]}
  - requirement: Takes the corners in either order
    visible:
      - {args: [2, 2, ["xy", "xx"], [[1, 1, 1, 0], [1, 0, 0, 1]]], expect: [true, false]}
    hidden:
      - args:
          [3, 3, ["bbb", "aab", "aab"], [[2, 1, 1, 0], [1, 2, 2, 1], [2, 0, 0, 0], [2, 2, 0, 2]]]
        expect: [true, false, false, true]
      - {args: [2, 2, ["ab", "ab"], [[1, 0, 0, 1], [0, 1, 1, 0]]], expect: [false, false]}
      - {args: [2, 2, ["aa", "bb"], [[0, 1, 1, 0]]], expect: [false]}
  - requirement: Handles a cloth that is not square
    hidden:
      - {args: [1, 4, ["abbb"], [[0, 1, 0, 3], [0, 0, 0, 3]]], expect: [true, false]}
      - {args: [3, 2, ["ab", "cc", "cc"], [[1, 0, 2, 1], [0, 1, 2, 1]]], expect: [true, false]}
  - requirement: Handles a single cell, and no patches
    hidden:
      - {args: [1, 1, ["q"], [[0, 0, 0, 0]]], expect: [true]}
      - {args: [1, 1, ["q"], []], expect: []}
  - requirement: Is quick enough for 40,000 patches
    hidden:
      - {made_by: nearly_plain}
      - {made_by: long_ribbon}
time_limit: 3
slow: >-
  Your answers are right, but you look through the cells or rows of every patch. What could you
  count once for the whole cloth, so that a few subtractions settle any patch?
inputs:
  height: {range: [1, 60000]}
  width: {range: [1, 60000]}
  cloth:
    length: [height, height]
    each: {length: [width, width], alphabet: abcdefghijklmnopqrstuvwxyz}
  patches:
    length: [0, 40000]
    each:
      each:
        - {range: [0, height - 1]}
        - {range: [0, width - 1]}
        - {range: [0, height - 1]}
        - {range: [0, width - 1]}
hints:
  - >-
    Think of one row first. A stretch of it is plain when no cell differs from its neighbour in the
    stretch. How would you count such changes for any stretch at once?
  - >-
    A patch is plain when it has no change of colour from left to right, and none from top to
    bottom. A change across its border does not count.
  - >-
    For each direction, make a table of the changes in the rectangle from the top left corner of the
    cloth to each cell. Four entries, two added and two subtracted, give the changes inside a patch.
steps:
  - >-
    Mark each cell that differs from the one to its left. Make a table of how many marks lie in the
    rectangle from the top left corner to each cell.
  - Make a second such table for the cells that differ from the one above.
  - For each patch, put its two rows in order, and its two columns.
  - >-
    Count the first kind of mark in the patch without its left column: take the entry at its far
    corner, subtract what lies above and what lies to the left, and add back what was subtracted
    twice.
  - Count the second kind in the patch without its top row. The patch is plain if both counts are 0.
mistakes:
  - file: mistakes/checks-rows-only.py
    kind: missing-case
    hint: >-
      You call a patch plain when it has one row of `a` and one of `c`. Each row is plain, but what
      compares one row with the next?
  - file: mistakes/subtracts-corner-twice.py
    kind: missing-step
    hint: >-
      A plain patch in the middle of a colourful cloth comes out as mixed. When you subtract what is
      above it and what is to its left, which part goes twice?
  - file: mistakes/assumes-corner-order.py
    kind: assumes-sorted
    hint: >-
      You go wrong when the first corner is below the second, or to its right. Which of the four
      numbers is the top row?
reflection: >-
  Give each colour a number. Why is the sum over a patch not enough to tell whether it is plain?
