title: Stepping stones
section: Your own functions
difficulty: medium
concepts: [functions]
prerequisites: [accumulators, control-flow]
languages: [python]
signature: "can_cross(path: str, reach: int) -> bool"
cases:
  - requirement: Crosses when every stretch of water is within reach
    visible:
      - {args: ["o~~o~o", 2], expect: true}
    hidden:
      - {args: ["~~~o~~~o~~~", 3], expect: true}
      - {args: ["ooo", 0], expect: true}
  - requirement: Stops at water that is too wide
    visible:
      - {args: ["o~o~~~o", 2], expect: false}
    hidden:
      - {args: ["o~o", 0], expect: false}
  - requirement: Counts the water beside each bank
    visible:
      - {args: ["~~", 1], expect: false}
    hidden:
      - {args: ["~~~~~~o~o", 5], expect: false}
      - {args: ["o~oo~~", 1], expect: false}
  - requirement: Crosses an empty path
    hidden:
      - {args: ["", 0], expect: true}
inputs:
  path: {length: [0, 40], alphabet: "o~"}
  reach: {range: [0, 5]}
hints:
  - >-
    Walk along the path, and count the water since you last stood on something. What does a stone
    do?
  - One stretch that is too wide settles the answer. Do you need to look at the rest of the path?
  - >-
    Return `False` inside the loop, as soon as your count is more than `reach`. You can be sure of
    `True` only when the loop is over.
steps:
  - Start a count of the water at 0.
  - Go along the path. Set the count back to 0 at a stone, and add 1 to it at water.
  - If the count is ever more than the reach, return false at once.
  - After the loop, return true.
mistakes:
  - file: mistakes/returns-in-first-pass.py
    kind: early-return
    hint: >-
      Your function decides after the first character of the path. Which `return` has to wait until
      the loop has finished?
  - file: mistakes/adds-up-all-the-water.py
    kind: missing-step
    hint: >-
      You refuse `o~~o~o` with a reach of 2, as if all its water had to be jumped at once. What
      should landing on a stone do to your count?
  - file: mistakes/never-says-yes.py
    kind: missing-return
    hint: >-
      For a path that can be crossed, you hand back `None`. Which line runs when the loop finds no
      water that is too wide?
reflection: >-
  How could another function use `can_cross` to find the smallest reach that gets you over a path?
