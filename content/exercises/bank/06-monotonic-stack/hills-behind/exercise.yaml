title: The hills behind you
section: Monotonic stack
pattern: Monotonic stack
difficulty: easy
concepts: [monotonic-stack]
prerequisites: [stacks, lists]
languages: [python, cpp]
signature: "hills_in_view(heights: list[int]) -> list[int]"
cases:
  - requirement: Counts the hills in view
    visible:
      - {args: [[9, 4, 2, 6, 1]], expect: [0, 1, 2, 3, 2]}
    hidden:
      - {args: [[5, 4, 3, 2]], expect: [0, 1, 2, 3]}
      - {args: [[1, 2, 3, 4]], expect: [0, 1, 1, 1]}
      - {args: [[7, 5, 3, 8, 2, 4, 1]], expect: [0, 1, 2, 3, 1, 2, 2]}
  - requirement: Lets a hill hide one of the same height
    visible:
      - {args: [[3, 3, 3]], expect: [0, 1, 1]}
    hidden:
      - {args: [[8, 5, 2, 5, 1]], expect: [0, 1, 2, 3, 2]}
  - requirement: Handles one hill or none
    hidden:
      - {args: [[6]], expect: [0]}
      - {args: [[]], expect: []}
  - requirement: Is quick enough for 100,000 hills
    hidden:
      - {made_by: long_descent}
slow: >-
  Your answers are right, but at each hill you look back over all the earlier ones. Once a hill is
  hidden, can it ever come back into view?
inputs:
  heights: {length: [0, 100000], each: {range: [1, 1000000]}}
hints:
  - Once a hill is hidden, can it ever be seen again further on?
  - >-
    Keep a list of only the hills in view. What do you notice about their heights, from the furthest
    to the nearest?
  - >-
    They fall, so those that a new hill hides are all at the near end of the list. Record its length
    first, then remove them and add the new hill.
steps:
  - Keep a stack of the heights in view, at first empty.
  - At each hill, record how many heights the stack holds.
  - Pop every height at the top that is no greater than this hill.
  - Push this hill's height, and go on to the next.
mistakes:
  - file: mistakes/sees-equal-hills.py
    kind: boundary
    hint: You see two hills of the same height at once. Is the further one higher than the nearer?
  - file: mistakes/hill-ahead-hides.py
    kind: wrong-order
    hint: >-
      Your count drops at the foot of a high hill, before it has been crossed. When should that hill
      start to hide others?
  - file: mistakes/hides-one-hill.py
    kind: monotonic-stack
    hint: >-
      In `[9, 4, 2, 6, 1]` you still see the 4 from beyond the 6. How many hills can one new hill
      hide?
reflection: >-
  One hill can remove thousands of others from your list. Why is the whole walk still quick?
