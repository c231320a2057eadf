title: Where the mower went twice
section: Sets
difficulty: hard
concepts: [sets]
prerequisites: [tuples, dictionaries]
languages: [python]
signature: "mown_again(route: str, trees: list[tuple[int, int]]) -> list[tuple[int, int]]"
any_order: true
cases:
  - requirement: Finds the squares that are mown again
    visible:
      - {args: [EEEWW, []], expect: [[1, 0], [2, 0]]}
    hidden:
      - {args: [SSWNEE, []], expect: [[0, -1]]}
      - {args: [WNSNSNS, []], expect: [[-1, 0], [-1, 1]]}
  - requirement: Counts the starting square as mown
    visible:
      - {args: [NESW, []], expect: [[0, 0]]}
  - requirement: Stays put at a tree, without mowing
    visible:
      - {args: [EENS, [[2, 0]]], expect: [[1, 0]]}
    hidden:
      - {args: [NNNE, [[0, 2]]], expect: []}
      - {args: [WNENS, [[-1, 0], [1, 2], [4, 4]]], expect: []}
  - requirement: Gives an empty list when nothing is mown again
    hidden:
      - {args: [NNEES, []], expect: []}
      - {args: ["", [[1, 1]]], expect: []}
inputs:
  route: {length: [0, 60], alphabet: NESW}
  trees:
    length: [0, 10]
    each: {each: [{range: [-5, 5]}, {range: [-5, 5]}]}
hints:
  - >-
    The lawn has no edges, so a grid is awkward. What else can remember which `(x, y)` squares have
    been mown?
  - >-
    Keep two sets: the squares mown so far, and those mown again. What is in the first before the
    robot moves at all?
  - >-
    Work out the square that a letter leads to before you move. If it is a tree, skip the rest of
    that pass. Otherwise ask whether it is mown before you add it.
steps:
  - >-
    Start at the square 0, 0, with that square in a set of mown squares, and an empty set for the
    answer.
  - For each letter, work out the square that it leads to.
  - If that square is a tree, go on to the next letter.
  - If it is mown already, add it to the answer.
  - Add it to the mown squares, and move there.
  - After the last letter, return the answer as a list.
mistakes:
  - file: mistakes/start-not-mown.py
    kind: start-value
    hint: >-
      After `NESW` the robot is back where it began, but you report nothing. Which square is mown
      before the first move?
  - file: mistakes/mows-while-blocked.py
    kind: missing-case
    hint: >-
      When a tree blocks the robot, you count the square that it stands on as mown again. What
      should happen for that letter?
references:
  - https://docs.python.org/3/tutorial/datastructures.html#sets
reflection: >-
  What would you keep in place of the two sets, if you had to find the square that was mown most
  often?
