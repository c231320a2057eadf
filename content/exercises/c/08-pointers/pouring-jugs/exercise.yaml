title: Pouring between jugs
section: Pointers
difficulty: medium
concepts: [pointers]
prerequisites: [pass-by-value, arrays]
languages: [c]
rubric:
  - must_define: pour
cases:
  - requirement: Pours until one jug is empty or the other is full
    visible:
      - {input: "10\n4 3 8\n0 1\n1 2\n", expect: "0 7 8\n0 5 10\n"}
    hidden:
      - {input: "5\n2 3 0\n0 1\n1 2\n", expect: "0 5 0\n0 0 5\n"}
      - {input: "100\n99 99 1\n1 0\n2 1\n", expect: "100 98 1\n100 99 0\n"}
  - requirement: Moves nothing from an empty jug, or into a full one
    hidden:
      - {input: "6\n0 6 2\n0 2\n2 1\n", expect: "0 6 2\n0 6 2\n"}
  - requirement: Leaves a jug that is poured into itself
    visible:
      - {input: "10\n4 3 8\n0 0\n", expect: "4 3 8\n"}
    hidden:
      - {input: "9\n1 9 7\n2 2\n1 1\n", expect: "1 9 7\n1 9 7\n"}
inputs:
  capacity: {type: int, range: [1, 100]}
  jugs: {type: "list[int]", length: 3, each: {range: [0, capacity]}}
  pourings:
    type: "list[tuple[int, int]]"
    length: [1, 20]
    each: {each: [{range: [0, 2]}, {range: [0, 2]}]}
input_format: "{capacity}\n{jugs}\n{pourings}\n"
hints:
  - >-
    Two things limit how much moves: what is in one jug, and the room in the other.
  - Work out the amount in a plain `int` before you change either jug.
  - >-
    Take the amount from `*from`, and add it to `*to`. Follow those two lines when both point to the
    same jug.
steps:
  - Find the room that is left in the receiving jug.
  - The amount to move is the smaller of that room and what the giving jug holds.
  - Subtract it through one pointer, and add it through the other.
mistakes:
  - file: mistakes/assumes-two-jugs.c
    kind: shared-data
    hint: >-
      Pouring a jug into itself changes how much it holds. When both pointers lead to one `int`,
      what does a change to `*to` do to `*from`?
  - file: mistakes/pours-too-much.c
    kind: missing-case
    hint: >-
      A jug ends up with less than nothing. You fill the other one to the top, but is there always
      that much to pour?
reflection: What is the difference between the tests `from == to` and `*from == *to`?
