title: Fish that fight
section: Graph search
pattern: Graph search
difficulty: hard
concepts: [graph-search]
prerequisites: [lists, counting]
languages: [python, cpp]
signature: "most_on_show(n: int, fights: list[tuple[int, int]]) -> int"
time_limit: 3
cases:
  - requirement: Puts as many fish as possible in the window
    visible:
      - {args: [4, [[0, 1], [0, 2], [0, 3]]], expect: 3}
    hidden:
      - {args: [4, [[0, 2], [1, 3], [2, 3]]], expect: 2}
      - {args: [5, [[0, 1], [1, 2], [2, 3], [3, 0], [1, 0], [4, 3]]], expect: 3}
  - requirement: Gives -1 when two tanks are not enough
    visible:
      - {args: [3, [[0, 1], [1, 2], [2, 0]]], expect: -1}
    hidden:
      - {args: [7, [[0, 1], [2, 3], [3, 4], [4, 5], [5, 6], [6, 2]]], expect: -1}
  - requirement: Handles fish that have nothing to do with each other
    visible:
      - {args: [6, [[0, 1], [0, 2], [3, 5], [4, 5]]], expect: 4}
    hidden:
      - {args: [4, [[1, 2]]], expect: 3}
      - {args: [1, []], expect: 1}
  - requirement: Is quick enough for 50,000 fish
    hidden:
      - {made_by: feuds_large_and_small, expect: 27500}
slow: >-
  Your answers are right, but you try many ways to share out the fish, or go through all the pairs
  many times. Once one fish has a tank, how much choice have its rivals?
inputs:
  n: {range: [1, 50000]}
  fights: {length: [0, 50000], each: {each: [{range: [0, n - 1]}, {range: [0, n - 1]}]}}
hints:
  - Put one fish in either tank. Which other fish now have no choice? And which after those?
  - >-
    Following the fights from one fish splits its whole group into two sides, unless two rivals land
    on the same side. Does that tell you anything about a fish outside the group?
  - >-
    The two sides of a group can swap tanks without troubling any other group. Count each group's
    sides on their own.
steps:
  - List the rivals of each fish, entering every pair both ways round.
  - >-
    Go through the fish. At one that has no side yet, give it the first side and start a search from
    it.
  - >-
    In the search, give each new rival the opposite side, and count the fish on each side. If a
    rival is already on the same side, return -1.
  - When that search ends, add the larger of its two counts to a total.
  - After the last fish, return the total.
mistakes:
  - file: mistakes/one-choice-for-all.py
    kind: wrong-block
    hint: >-
      You pick the larger side once, for the whole shop. If two groups of fish never fight each
      other, must they both put the same side in the window?
  - file: mistakes/first-fish-on-show.py
    kind: wrong-greedy-choice
    hint: >-
      The first fish of each group always ends up in your window. What if it fights three others
      that get on well?
  - file: mistakes/only-first-group.py
    kind: missing-case
    hint: You house only the fish that a chain of fights links to fish 0. Where do the others go?
reflection: What do all the shops with the answer -1 have in common, if you draw their fights?
