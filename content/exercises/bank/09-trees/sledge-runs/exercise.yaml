title: Sledge runs
section: Trees
pattern: Trees
difficulty: easy
concepts: [trees]
prerequisites: [recursion]
languages: [python, cpp]
signature: "count_runs(hill: TreeNode, effort: int) -> int"
cases:
  - requirement: Counts the runs within the effort
    visible:
      - {args: [[9, 4, 10, 7, 1], 2], expect: 2}
    hidden:
      - {args: [[9, 4, 10, 7, 1], 3], expect: 3}
      - {args: [[5, 7, 7, 1, 8, 7, 9], 2], expect: 2}
      - {args: [[8, 8, 3], 0], expect: 2}
  - requirement: Adds up all the climbs of a run
    visible:
      - {args: [[1, 3, null, 2, null, 4], 3], expect: 0}
    hidden:
      - {args: [[1, null, 3, null, 2, null, 4], 4], expect: 1}
      - {args: [[50, 0, null, 10], 9], expect: 0}
  - requirement: Ends a run only at a leaf
    visible:
      - {args: [[6, null, 2], 0], expect: 1}
    hidden:
      - {args: [[4], 0], expect: 1}
      - {args: [[], 5], expect: 0}
inputs:
  hill: {length: [0, 200], each: {range: [0, 1000]}}
  effort: {range: [0, 100000]}
hints:
  - >-
    When you arrive at a marker, what one number about the way there matters for the rest of the
    run?
  - >-
    Pass down the effort that is left. A step to a child uses the difference in height only if the
    child is higher.
  - >-
    With less than no effort left there are no runs. Otherwise a leaf is one run, and any other
    marker has the runs of its children together.
steps:
  - If there is no marker, or the effort left is below 0, return 0.
  - If the marker has no children, return 1.
  - For each child that exists, work out the climb to it, which is 0 unless it is higher.
  - >-
    Count the runs from that child with the effort less that climb, and return the sum of the
    counts.
mistakes:
  - file: mistakes/gains-going-down.py
    kind: missing-case
    hint: >-
      Your sledge gains effort on the way down, and spends it on a later climb. What should a drop
      from 9 to 4 cost?
  - file: mistakes/judges-each-climb.py
    kind: wrong-arguments
    hint: >-
      You compare each climb with the whole effort. After one climb, how much is left for the next?
  - file: mistakes/stops-at-one-child.py
    kind: base-case
    hint: You end a run at a marker that still has one child. How many children does a leaf have?
reflection: How would you find the least effort that lets you finish at least one run?
