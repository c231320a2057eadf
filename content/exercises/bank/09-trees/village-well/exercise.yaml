title: Where to dig the well
section: Trees
pattern: Trees
difficulty: hard
concepts: [trees]
prerequisites: [recursion]
languages: [python, cpp]
signature: "least_walking(valley: TreeNode) -> long"
cases:
  - requirement: Finds the best hamlet
    visible:
      - {args: [[1, 5, 2, null, null, 3, 4]], expect: 18}
    hidden:
      - {args: [[1, 1, 1, 1, null, null, null, 1, null, 9]], expect: 15}
      - {args: [[2, null, 1, 1, null, null, 1, 6, 3]], expect: 18}
      - {args: [[9, 2, 3, 1, 1]], expect: 9}
  - requirement: May dig where nobody lives
    visible:
      - {args: [[4, 0, null, 3, 3]], expect: 10}
    hidden:
      - {args: [[0, 5, 5]], expect: 10}
      - {args: [[0, 0, 0]], expect: 0}
  - requirement: Handles a single hamlet
    visible:
      - {args: [[7]], expect: 0}
  - requirement: Is quick enough for 60,000 hamlets
    hidden:
      - {made_by: wide_valley, expect: 414510161000}
slow: >-
  Your answers are right, but you walk the whole valley for each place that the well could go. How
  does the total change when the well moves along one path?
inputs:
  valley: {length: [1, 60000], each: {range: [0, 1000000]}}
hints:
  - >-
    Suppose that you know the total for a well in one hamlet. If it moves along one path, who walks
    a mile less, and who walks a mile more?
  - >-
    A path splits the valley in two: the subtree below it, and everyone else. One walk of the tree
    can count the people in every subtree.
  - >-
    Each path is walked by all the people on the side without the well. Moving the well towards the
    larger side always helps, so which side walks each path when no move helps any more?
steps:
  - >-
    Walk the tree once, working out the people in each subtree from those of its two children. Keep
    every figure.
  - The figure for the root is the whole population.
  - >-
    For the path above each subtree, compare the people in it with all the others. With the well in
    the best place, the smaller group is the one that walks that path.
  - Return the sum of those smaller groups.
mistakes:
  - file: mistakes/well-at-the-root.py
    kind: missing-case
    hint: >-
      You always dig at the root. If most people live in one subtree, what does moving the well a
      mile towards them do?
  - file: mistakes/well-at-largest-hamlet.py
    kind: wrong-greedy-choice
    hint: >-
      You dig in the hamlet with the most people. Can several smaller hamlets on one side outweigh
      it?
reflection: If the paths had different lengths, would the best hamlet change? Would the total?
