title: Garden hoses
section: Recursion and nodes
pattern: Divide and conquer
difficulty: hard
concepts: [recursion, linked-structures]
prerequisites: [conditions, classes]
signature: "water_flow(hose: TreeNode) -> int"
cases:
  - requirement: Carries what the branches can take away
    visible:
      - {args: [[10, 3, 8, null, null, 2, 4]], expect: 9}
    hidden:
      - {args: [[50, 6, 7]], expect: 13}
  - requirement: Never carries more than a hose allows
    visible:
      - {args: [[5, 4, 4]], expect: 5}
    hidden:
      - {args: [[30, 4, 20, 9, 9, 3, 5]], expect: 12}
  - requirement: Handles a hose with only one branch
    visible:
      - {args: [[9, null, 2]], expect: 2}
    hidden:
      - {args: [[8, 7, null, 1, null, 6]], expect: 1}
  - requirement: Handles a single hose, and none
    hidden:
      - {args: [[7]], expect: 7}
      - {args: [[]], expect: 0}
inputs:
  hose: {length: [0, 100], each: {range: [1, 100]}}
hints:
  - Work the example from the sprinklers upwards. To find the flow in one hose, what do you need to know about the hoses joined to it?
  - Each branch is a smaller garden of the same sort, so your own function can tell you its flow. Which hoses need no such call?
  - There are three situations. There is no hose, or a hose ends in a sprinkler, or it has at least one branch. In the last, two amounts each set a limit. Which of them wins?
steps:
  - If there is no hose, return 0.
  - If both of its branches are missing, it ends in a sprinkler, so return its own value.
  - Otherwise have this same function work out the flow of the left branch, and of the right one. The first step takes care of a missing branch.
  - Add the two flows.
  - Return the smaller of that sum and the hose's own value.
mistakes:
  - file: mistakes/no-sprinklers.py
    kind: base-case
    hint: No water ever flows. Follow a single hose of 7 through your function. What takes its water away?
  - file: mistakes/one-branch-as-sprinkler.py
    kind: wrong-condition
    hint: You treat a hose with one branch as if it ended in a sprinkler. How many of `left` and `right` must be missing for that?
  - file: mistakes/looks-one-level-down.py
    kind: missing-recursion
    hint: You use what each branch could carry, not what it does carry. In the example, how much really flows through the hose of 8, and what could work that out?
references:
  - https://docs.python.org/3/library/functions.html#min
  - https://en.cppreference.com/w/cpp/algorithm/min
reflection: How many times does your function visit each hose? What shape of garden would make its calls go deepest?
