title: The last jump
section: Arrays
difficulty: easy
concepts: [arrays]
prerequisites: [pass-by-value]
languages: [c]
signature: "beaten_by_last(jumps: list[int]) -> int"
cases:
  - requirement: Counts the shorter jumps
    visible:
      - {args: [[410, 520, 380, 450]], expect: 2}
    hidden:
      - {args: [[0, 1, 2, 900]], expect: 3}
      - {args: [[700, 600, 5]], expect: 0}
  - requirement: Leaves out a jump of the same length
    visible:
      - {args: [[300, 200, 300]], expect: 1}
    hidden:
      - {args: [[5, 5, 5]], expect: 0}
  - requirement: Copes with one jump or none
    hidden:
      - {args: [[250]], expect: 0}
      - {args: [[]], expect: 0}
inputs:
  jumps: {length: [0, 100], each: {range: [0, 900]}}
hints:
  - There is no `jumps[-1]` in C. With 4 jumps, what is the index of the last?
  - Go through the indexes from 0 up to, but not including, `jumps_count`.
  - >-
    Compare each item with `jumps[jumps_count - 1]`. If you read that before the loop, deal with an
    empty array first.
steps:
  - Start a count at 0.
  - Go through every index of the array.
  - >-
    Add 1 if the jump there is shorter than the one at the last index, which is one less than the
    number of jumps.
  - Return the count.
mistakes:
  - file: mistakes/last-is-outside.c
    kind: off-by-one
    hint: >-
      You look for the last jump outside the array. Its items are numbered from 0, and a negative
      index does not count from the end. Which index is the last?
  - file: mistakes/counts-equal-jumps.c
    kind: boundary
    hint: You count the last jump as beating itself. Is a jump of the same length shorter?
reflection: Why does this function need `jumps_count`, when a Python function would not?
