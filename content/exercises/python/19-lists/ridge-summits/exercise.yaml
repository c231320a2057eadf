title: Summits along the ridge
section: Lists
difficulty: hard
concepts: [lists]
prerequisites: [loops, boolean-logic]
languages: [python]
signature: "summits(heights: list[int]) -> list[int]"
cases:
  - requirement: Lists the summits in order
    visible:
      - {args: [[2, 6, 3, 4, 1]], expect: [6, 4]}
    hidden:
      - {args: [[0, 5, 0, 5, 0]], expect: [5, 5]}
  - requirement: Counts a flat top once
    visible:
      - {args: [[1, 4, 4, 4, 2]], expect: [4]}
  - requirement: Passes over a flat stretch on a slope
    visible:
      - {args: [[1, 3, 3, 5]], expect: []}
    hidden:
      - {args: [[1, 8, 6, 6, 2]], expect: [8]}
  - requirement: Never counts the start or the end
    hidden:
      - {args: [[9, 2, 3, 1]], expect: [3]}
      - {args: [[7, 7, 2, 5, 5]], expect: []}
      - {args: [[4, 1, 9]], expect: []}
  - requirement: Handles very short walks
    hidden:
      - {args: [[]], expect: []}
      - {args: [[5]], expect: []}
inputs:
  heights: {length: [0, 100], each: {range: [0, 1000]}}
hints:
  - >-
    Suppose first that no two neighbouring heights were equal. How would you recognise a summit from
    the heights on either side of it?
  - Flat ground is the only difficulty. Do `[1, 4, 4, 4, 2]` and `[1, 4, 2]` have the same summits?
  - >-
    Build a second list that leaves out every height equal to the one just before it. Then look at
    each index of that list except its first and last.
steps:
  - >-
    Build a list of levels: append each height unless it equals the last one appended.
  - Start an empty list for the summits.
  - Go through the indexes of the levels, leaving out the first and the last.
  - Append a level if it is greater than the levels on both sides of it.
  - Return the summits.
mistakes:
  - file: mistakes/misses-flat-tops.py
    kind: missing-case
    hint: >-
      You find no summit in `[1, 4, 4, 4, 2]`. None of those 4s is higher than both its neighbours.
      What could you do about the repeats first?
  - file: mistakes/start-counts.py
    kind: negative-index
    hint: >-
      You count the start of some walks as a summit. When the index is 0, which item is at the index
      one less?
reflection: >-
  Could you do it in one loop, with no second list? What would you have to remember from step to
  step?
