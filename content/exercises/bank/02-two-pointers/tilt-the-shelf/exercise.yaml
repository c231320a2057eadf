title: Tilt the shelf
section: Two pointers
pattern: Two pointers
difficulty: easy
concepts: [two-pointers]
prerequisites: [lists, aliasing]
languages: [python, cpp]
signature: "tilt(shelf: list[int])"
changes: shelf
cases:
  - requirement: Slides the jars left, in their order
    visible:
      - {args: [[0, 7, 0, 0, 3]], expect: [7, 3, 0, 0, 0]}
    hidden:
      - {args: [[0, 9, 1, 9, 0, 2]], expect: [9, 1, 9, 2, 0, 0]}
  - requirement: Stops jars at a divider
    visible:
      - {args: [[0, 4, -1, 0, 0, 6]], expect: [4, 0, -1, 6, 0, 0]}
    hidden:
      - {args: [[-1, 0, 2, -1, -1, 0, 5, -1]], expect: [-1, 2, 0, -1, -1, 5, 0, -1]}
      - {args: [[0, 0, -1, 8]], expect: [0, 0, -1, 8]}
  - requirement: Leaves alone what cannot move
    hidden:
      - {args: [[5, 2, 0]], expect: [5, 2, 0]}
      - {args: [[0, 0]], expect: [0, 0]}
      - {args: [[]], expect: []}
  - requirement: Is quick enough for 100,000 slots
    hidden:
      - {made_by: long_slide}
slow: >-
  Your answers are right, but each jar moves, or looks for its place, one slot at a time. Could you
  know where the next jar will stop before you come to it?
inputs:
  shelf: {length: [0, 100000], each: {range: [-1, 1000]}}
hints:
  - Go from left to right. When you come to a jar, which slot will it end up in?
  - >-
    Beside the slot that you are reading, keep the slot in which the next jar will stop. What does a
    jar do to that position, and what does a divider do?
  - >-
    A jar goes to that slot, which then moves on by one. A divider makes it jump to just after the
    divider. Take care with a jar that is in its place already.
steps:
  - Keep the position where the next jar will stop, at first the leftmost slot.
  - Read the slots from left to right, and pass over the empty ones.
  - At a divider, set the stopping position to the slot after it.
  - At a jar, empty its slot, then put the jar at the stopping position, and move that on by one.
mistakes:
  - file: mistakes/erases-still-jar.py
    kind: wrong-order
    hint: >-
      A jar that has nowhere to slide disappears. When the slot that you write to is the slot that
      you empty, which happens last?
  - file: mistakes/lands-on-divider.py
    kind: off-by-one
    hint: A jar takes the place of a divider. Which is the first slot that a jar may use after one?
  - file: mistakes/moves-dividers.py
    kind: missing-case
    hint: Your dividers slide along with the jars. What should happen when you read a -1?
reflection: Why can the slot that you write to never hold a jar that you have yet to read?
