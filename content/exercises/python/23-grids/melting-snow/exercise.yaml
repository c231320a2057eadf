title: A day of thaw
section: Grids
difficulty: hard
concepts: [grids]
prerequisites: [nested-loops, aliasing, boolean-logic]
languages: [python]
signature: "thaw(snow: list[list[int]]) -> list[list[int]]"
cases:
  - requirement: Melts the snow beside bare ground
    visible:
      - {args: [[[3, 0, 2], [4, 1, 5]]], expect: [[2, 0, 1], [4, 0, 5]]}
    hidden:
      - {args: [[[5, 5, 5], [5, 0, 5], [5, 5, 5]]], expect: [[5, 4, 5], [4, 0, 4], [5, 4, 5]]}
      - {args: [[[7, 0, 7], [0, 9, 0], [7, 0, 7]]], expect: [[5, 0, 5], [0, 5, 0], [5, 0, 5]]}
  - requirement: Counts only ground that was bare in the morning
    visible:
      - {args: [[[0, 1, 1, 1]]], expect: [[0, 0, 1, 1]]}
    hidden:
      - {args: [[[0], [1], [3]]], expect: [[0], [0], [3]]}
  - requirement: Never goes below 0
    hidden:
      - {args: [[[0, 1], [0, 0]]], expect: [[0, 0], [0, 0]]}
  - requirement: Takes no warmth from outside the field
    hidden:
      - {args: [[[4, 4, 4], [4, 4, 4], [4, 4, 0]]], expect: [[4, 4, 4], [4, 4, 3], [4, 3, 0]]}
      - {args: [[[6]]], expect: [[6]]}
inputs:
  snow: {length: [1, 8], same_length: true, each: {length: [1, 8], each: {range: [0, 9]}}}
hints:
  - >-
    Write a helper that counts the bare neighbours of one square. Try it on a corner, where two of
    the four neighbours do not exist.
  - >-
    In `[[0, 1, 1, 1]]` the second square becomes bare during the day. How will the third square
    know that it was not bare in the morning?
  - >-
    Read only from `snow`, and put the new depths in a grid of their own. Before you look at a
    neighbour, check that its row and column are at least 0, as well as not too large.
steps:
  - To count a square's bare neighbours, list the four positions beside it.
  - Count each that lies inside the grid and has depth 0.
  - Go through every row and column, building a new row for each old one.
  - The new depth is the old one less the count, or 0 if that would be negative.
  - Return the new grid, having changed nothing in the old one.
mistakes:
  - file: mistakes/melts-as-it-goes.py
    kind: aliasing
    hint: >-
      In `[[0, 1, 1, 1]]` all your snow melts in one day. When you look at a neighbour, do you see
      its morning depth, or one that you have changed already?
  - file: mistakes/wraps-round-the-edge.py
    kind: negative-index
    hint: >-
      Snow on the top or left edge melts because of bare ground on the far side. Which square do you
      look at when an index is -1?
reflection: >-
  How would you use `thaw` to count the days until the field is clear? For which fields would that
  never end?
