title: Cables between the masts
section: Monotonic stack
pattern: Monotonic stack
difficulty: hard
concepts: [monotonic-stack]
prerequisites: [stacks, tuples]
languages: [python, cpp]
signature: "cable_length(masts: list[int]) -> long"
cases:
  - requirement: Adds up the cables
    visible:
      - {args: [[5, 2, 3, 6]], expect: 8}
    hidden:
      - {args: [[1, 2, 3, 4]], expect: 3}
      - {args: [[9, 7, 4, 2, 8]], expect: 13}
      - {args: [[3, 8, 3]], expect: 2}
  - requirement: Lets a cable pass a mast of its own height
    visible:
      - {args: [[4, 4, 4]], expect: 4}
    hidden:
      - {args: [[7, 2, 2, 2, 7]], expect: 20}
      - {args: [[5, 1, 5, 3, 5, 6, 5]], expect: 22}
  - requirement: Stops a cable at any higher mast
    visible:
      - {args: [[6, 6, 1]], expect: 2}
    hidden:
      - {args: [[9, 5, 5, 2, 2, 3]], expect: 14}
  - requirement: Handles one mast or none
    hidden:
      - {args: [[4]], expect: 0}
      - {args: [[]], expect: 0}
  - requirement: Is quick enough for 100,000 masts
    hidden:
      - {made_by: level_valley, expect: 36008399929998}
slow: >-
  Your answers are right, but you measure the cables one at a time, and masts of equal height can
  have billions. What would you need to know about a group of equal masts to measure all their
  cables to a new one at once?
inputs:
  masts: {length: [0, 100000], each: {range: [1, 1000000]}}
hints:
  - >-
    Go from left to right. A mast can get no more cables once a higher one stands after it. Which of
    the remaining masts does a new one join?
  - >-
    It joins all that are no higher than itself, and the nearest one that is higher. Masts of its
    own height stay in play, so there can be very many of those.
  - >-
    Keep equal masts as one group, with their count, the sum of their positions and their last
    position. The cables from a whole group to position `p` add up to `count * p` less that sum.
steps:
  - >-
    Keep a stack of groups of equal masts, falling in height, each with a count, a sum of positions
    and its last position.
  - >-
    For each new mast, pop every group that is no higher. Add its count times the new position, less
    its sum of positions, to the total.
  - >-
    If a popped group has the new mast's height, take its count and its sum into the new mast's
    group.
  - If a higher group remains, add the distance to that group's last mast only.
  - Push the new group. After the last mast, return the total.
mistakes:
  - file: mistakes/equal-mast-blocks.py
    kind: boundary
    hint: >-
      For `[4, 4, 4]` you miss the cable from the first mast to the last. After a mast is joined to
      one of its own height, can it still get more cables?
  - file: mistakes/forgets-higher-mast.py
    kind: missing-step
    hint: >-
      You miss the cables from a mast back to a higher one. When you stop removing masts, is the one
      that stopped you joined to the new mast?
  - file: mistakes/joins-whole-higher-group.py
    kind: monotonic-stack
    hint: >-
      In `[6, 6, 1]` you join the 1 to both of the others. At what height would the longer cable
      run, and what stands in its way?
reflection: >-
  If all the heights were different, at most how many cables could there be? Why does that make the
  problem easier?
