title: The youngest go home first
section: Topological order
pattern: Topological order
difficulty: hard
concepts: [topological-order]
prerequisites: [graph-search, heaps]
languages: [python, cpp]
signature: "running_order(n: int, rules: list[tuple[int, int]]) -> list[int]"
time_limit: 4
cases:
  - requirement: Puts act 0 on as early as the rules allow
    visible:
      - {args: [3, [[2, 0]]], expect: [2, 0, 1]}
    hidden:
      - {args: [5, [[4, 3], [3, 0], [4, 3]]], expect: [4, 3, 0, 1, 2]}
  - requirement: Then does the same for each older act in turn
    visible:
      - {args: [4, [[2, 0], [3, 0], [3, 1]]], expect: [2, 3, 0, 1]}
    hidden:
      - {args: [5, [[2, 0], [3, 0], [4, 1], [1, 3]]], expect: [4, 1, 2, 3, 0]}
      - {args: [6, [[5, 1], [4, 2], [1, 0], [2, 0], [3, 0]]], expect: [5, 1, 4, 2, 3, 0]}
      - {args: [3, []], expect: [0, 1, 2]}
      - {args: [1, []], expect: [0]}
  - requirement: Gives an empty list when no order keeps the rules
    visible:
      - {args: [3, [[0, 1], [1, 0]]], expect: []}
    hidden:
      - {args: [2, [[1, 1]]], expect: []}
  - requirement: Is quick enough for 80,000 acts
    hidden:
      - {made_by: crowded_programme}
      - {made_by: few_rules}
slow: >-
  Your answers are right, but for each place you look through all the acts that could fill it. What
  hands you the highest of a changing collection quickly?
inputs:
  n: {range: [1, 80000]}
  rules: {length: [0, 50000], each: {each: [{range: [0, n - 1]}, {range: [0, n - 1]}]}}
hints:
  - >-
    Starting with the youngest act that is free to go fails on the first example: an old act may be
    what lets act 0 on. Is the last place easier to fill than the first?
  - >-
    Only an act that need not come before any other can close the concert. If several could, which
    of them would you least mind keeping late?
  - >-
    Build the order from the end. For each act, count the rules that put it before an act not yet
    placed, and keep those with a count of 0 where the oldest is quick to take out.
steps:
  - >-
    For each act, list the acts that must come before it, and count the rules that put it before
    another.
  - Put the acts with a count of 0 in a heap that gives the highest number first.
  - Take an act from the heap, and give it the last place that is still empty.
  - >-
    Lower the count of each act that must come before it, and add to the heap any whose count
    reaches 0.
  - >-
    If the heap runs out before every act has a place, return an empty list. Otherwise return the
    order, from first to last.
mistakes:
  - file: mistakes/youngest-ready-first.py
    kind: wrong-greedy-choice
    hint: >-
      You always send on the youngest act that is ready. With the rule `(2, 0)` that is act 1. What
      does it cost act 0?
  - file: mistakes/partial-programme.py
    kind: missing-case
    hint: >-
      When the rules contradict each other, you return an order with acts missing. How can you tell
      that some were never placed?
reflection: >-
  Take any order that does not end with the oldest act that may go last. If you move that act to the
  end, who goes on earlier, and who later?
