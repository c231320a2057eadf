title: Turn the quilt
section: Grids
difficulty: medium
concepts: [grids]
prerequisites: [lists, nested-loops, tuples]
languages: [python]
signature: "turned(quilt: list[list[int]], turns: int) -> list[list[int]]"
cases:
  - requirement: Makes one quarter turn clockwise
    visible:
      - {args: [[[1, 2, 3], [4, 5, 6]], 1], expect: [[4, 1], [5, 2], [6, 3]]}
    hidden:
      - {args: [[[1, 2, 3], [4, 5, 6], [7, 8, 9]], 1], expect: [[7, 4, 1], [8, 5, 2], [9, 6, 3]]}
  - requirement: Makes several turns
    visible:
      - {args: [[[1, 2], [3, 4]], 2], expect: [[4, 3], [2, 1]]}
    hidden:
      - {args: [[[1, 2], [3, 4], [5, 6]], 3], expect: [[2, 4, 6], [1, 3, 5]]}
      - {args: [[[0, 7], [7, 7]], 5], expect: [[7, 0], [7, 7]]}
  - requirement: Handles a single row or column
    hidden:
      - {args: [[[1, 2, 3]], 1], expect: [[1], [2], [3]]}
      - {args: [[[4], [5]], 1], expect: [[5, 4]]}
  - requirement: Leaves the quilt as it is for no turns
    hidden:
      - {args: [[[1, 2], [3, 4]], 0], expect: [[1, 2], [3, 4]]}
inputs:
  quilt: {length: [1, 6], same_length: true, each: {length: [1, 6], each: {range: [0, 9]}}}
  turns: {range: [0, 8]}
hints:
  - >-
    Write a helper for a single quarter turn. Several turns are that helper, used again on its own
    result.
  - >-
    In the picture, the new top row is `4 1`. Where are those two patches in the old quilt, and in
    which direction do you read them?
  - >-
    Each old column, read from the bottom row up, is one new row. `reversed` gives you the rows in
    that order.
steps:
  - For one turn, start an empty grid and go through the old column indexes from the left.
  - For each, build a new row from that column's cells, taking the old rows from the bottom up.
  - Append each new row to the new grid.
  - >-
    Repeat the whole turn the given number of times, each time on the latest grid, and return the
    last.
mistakes:
  - file: mistakes/flips-instead.py
    kind: wrong-order
    hint: >-
      Your first new row is `1 4`, where it should be `4 1`. Which patch ends up in the top left
      corner after a clockwise turn?
  - file: mistakes/assumes-square.py
    kind: grids
    hint: >-
      Square quilts work, but others lose patches or stop with an error. How many rows should the
      turned quilt have?
reflection: >-
  If `turns` could be a million, how could you get the answer with three quarter turns at most?
