title: Pave it with squares
section: Backtracking
pattern: Backtracking
difficulty: hard
concepts: [backtracking]
prerequisites: [recursion, grids]
languages: [python, cpp]
signature: "fewest_slabs(yard: list[str]) -> int"
cases:
  - requirement: Paves a plain yard
    visible:
      - {args: [["...", "..."]], expect: 3}
    hidden:
      - {args: [["...", "...", "..."]], expect: 1}
      - {args: [["....."]], expect: 5}
      - {args: [[".", "."]], expect: 2}
  - requirement: Keeps off the bare cells
    hidden:
      - {args: [["...", ".#.", "..."]], expect: 8}
      - {args: [["..#", "..#", "###"]], expect: 1}
      - {args: [["..", ".#"]], expect: 3}
      - {args: [[".#.", "#.#"]], expect: 3}
  - requirement: Takes a smaller slab when that pays later
    visible:
      - {args: [["....", "....", "#..."]], expect: 3}
    hidden:
      - {args: [["......", "......", "......", "......", "......"]], expect: 5}
      - {args: [["..##", "....", "....", "#..."]], expect: 5}
      - {args: [["...#", "....", "....", "##.."]], expect: 5}
  - requirement: Handles a yard with nothing to pave
    visible:
      - {args: [["##"]], expect: 0}
  - requirement: Is quick enough for 8 by 8 cells
    hidden:
      - {made_by: large_yard, expect: 9}
      - {made_by: odd_corners, expect: 8}
slow: >-
  Your answers are right, but you try too many pavings. Do you lay the same slabs in different
  orders, or go on with an attempt that already has as many slabs as your best? Which sizes would
  find a good paving soonest?
inputs:
  yard: {length: [1, 8], each: {length: [1, 8], alphabet: ".#"}, same_length: true}
hints:
  - >-
    Find the first cell, in reading order, that still needs paving. Where in its slab can that cell
    lie?
  - >-
    It must be the top left corner, so the only choice is the size. The largest is not always right:
    try each that fits, and lift the slab again afterwards.
  - >-
    Try the large sizes first, to get a good paving early. Then give up on any attempt that has used
    as many slabs as the best so far.
steps:
  - Record the cells that need paving. The best so far is one slab for each.
  - >-
    Give up on an attempt that has used as many slabs as the best. Otherwise, if no cell is left, it
    is the new best.
  - >-
    Find the first cell that is left, in reading order, and the sizes of slab that fit with their
    top left corner there, on cells that all still need paving.
  - >-
    From the largest size to the smallest, lay the slab, pave the rest in the same way, and lift it
    again.
  - Return the best.
mistakes:
  - file: mistakes/largest-slab-only.py
    kind: wrong-greedy-choice
    hint: >-
      You always lay the largest slab that fits at the first free cell. In the second example, what
      does a slab of 2 by 2 in the corner rule out?
  - file: mistakes/checks-far-corner-only.py
    kind: missing-case
    hint: >-
      You use too few slabs, since some lie on a bare cell or on another slab. Which cells do you
      test before you lay one?
reflection: Why does always paving the first free cell reach each possible paving exactly once?
