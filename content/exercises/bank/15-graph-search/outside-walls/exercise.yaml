title: Whitewashing the outside
section: Graph search
pattern: Graph search
difficulty: medium
concepts: [graph-search]
prerequisites: [grids, sets]
languages: [python, cpp]
signature: "outside_faces(plan: list[str]) -> int"
cases:
  - requirement: Counts every outer face, also at the edge of the plan
    visible:
      - {args: [["##.", "..."]], expect: 6}
    hidden:
      - {args: [["#"]], expect: 4}
      - {args: [[".....", ".#.#.", "....."]], expect: 8}
  - requirement: Leaves out the faces in a closed yard
    visible:
      - {args: [["###", "#.#", "###"]], expect: 12}
    hidden:
      - {args: [[".#.", "#.#", ".#."]], expect: 12}
      - {args: [["#####", "#...#", "#.#.#", "#...#", "#####"]], expect: 20}
  - requirement: Follows every way in
    visible:
      - {args: [["###", "#.#", "#.#"]], expect: 16}
    hidden:
      - {args: [["##.####", "##.##..", "..#####", "####.##"]], expect: 36}
  - requirement: Gives 0 when there is no wall
    hidden:
      - {args: [["..", ".."]], expect: 0}
  - requirement: Is quick enough for 250 rows of 250 squares
    hidden:
      - {made_by: pillared_hall, expect: 1000}
      - {made_by: winding_passage, expect: 62754}
slow: >-
  Your answers are right, but you work out afresh for many squares whether they have a way out.
  Could one walk, from the outside in, settle them all?
inputs:
  plan: {length: [1, 250], same_length: true, each: {length: [1, 250], alphabet: ".#"}}
hints:
  - >-
    A face can be whitewashed when the painter can get to the square in front of it. Which squares
    are those?
  - >-
    There may be many separate ways in round the edge. If you drew one more ring of open ground
    round the plan, how many starting squares would you need?
  - >-
    Walk over all the ground that is joined to a corner of that ring, each square once. Every time a
    step would take you into a block, you have found one face.
steps:
  - Make a copy of the plan with a ring of open ground round it.
  - Mark one corner of the ring as seen, put it on a pile, and start a count at 0.
  - Take a square off the pile, and look at its four neighbours that lie within the larger plan.
  - >-
    Add 1 for each that is a block, even a block that you have met before. Mark each open one that
    is new, and add it to the pile.
  - Return the count when the pile is empty.
mistakes:
  - file: mistakes/counts-blocks.py
    kind: graph-search
    hint: >-
      You count each block once, however many sides of it the painter sees. How many faces does a
      lone block have?
  - file: mistakes/paints-closed-yards.py
    kind: missing-step
    hint: >-
      You count every face that borders open ground. How would the painter get into a yard with
      walls all round it?
reflection: Why must you remember the open squares that you have met, but not the blocks?
