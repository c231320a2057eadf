title: Level the mobile
section: Trees
pattern: Trees
difficulty: medium
concepts: [trees]
prerequisites: [recursion, tuples]
languages: [python, cpp]
signature: "clay_needed(mobile: TreeNode) -> long"
cases:
  - requirement: Adds clay to the lighter end
    visible:
      - {args: [[5, 2, 7]], expect: 5}
    hidden:
      - {args: [[1, 9, 3]], expect: 6}
      - {args: [[3, null, 8]], expect: 8}
  - requirement: Counts clay as a load on the bars above
    visible:
      - {args: [[1, 2, 3, 4]], expect: 11}
    hidden:
      - {args: [[1, 20, 2, null, null, 1, 6]], expect: 11}
      - {args: [[2, 1, 1, 5, 1, 2, 3]], expect: 9}
      - {args: [[1, 1, 7, 3]], expect: 3}
  - requirement: Needs none when all is level
    visible:
      - {args: [[1, 7, 3, null, null, 2, 2]], expect: 0}
    hidden:
      - {args: [[9]], expect: 0}
      - {args: [[]], expect: 0}
  - requirement: Handles weights beyond 32 bits
    hidden:
      - args: [[1000, 1000, null, 1000, null, 1000, null, 1000, null, 1000, null, 1000, null, 1000,
          null, 1000, null, 1000, null, 1000, null, 1000, null, 1000, null, 1000, null, 1000, null,
          1000, null, 1000, null, 1000, null, 1000, null, 1000, null, 1000, null, 1000, null, 1000,
          null, 1000, null, 1000]]
        expect: 33554406000
inputs:
  mobile: {length: [0, 40], each: {range: [1, 1000]}}
hints:
  - >-
    Clay on a low bar changes the loads of the bars above, but never the other way round. Which bars
    can you settle first?
  - >-
    To level a bar, you need the weight of each child after that child has been levelled. You also
    need the clay used so far.
  - >-
    Have one call return both numbers. Once a bar is level, both of its ends carry as much as the
    heavier one did.
steps:
  - >-
    Write a helper that returns two numbers for a subtree: its weight once level, and the clay in
    it. For a missing bar both are 0.
  - Call it on both children.
  - The clay is that of both children, plus the difference between their weights.
  - The weight is that of the bar, plus twice that of the heavier child.
  - Return the clay of the whole mobile.
mistakes:
  - file: mistakes/weightless-clay.py
    kind: missing-step
    hint: >-
      For the mobile in the picture you give 7. What does the 2 weigh, with all that is on it, once
      it is level?
  - file: mistakes/top-bar-only.py
    kind: dropped-result
    hint: You count only the clay on the top bar. What happens to the clay that its children needed?
  - file: mistakes/skips-empty-ends.py
    kind: base-case
    hint: >-
      You add no clay to a bar with one child. With a load on one end and nothing on the other, is
      it level?
reflection: >-
  Which shape of mobile needs the most clay for its number of bars, and how fast does that amount
  grow?
