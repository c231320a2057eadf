title: Trim the hedge
section: Changing a list
difficulty: easy
concepts: [aliasing]
prerequisites: [lists, loops]
languages: [python]
signature: "trim(heights: list[int], limit: int)"
changes: heights
cases:
  - requirement: Cuts the tall bushes in the list itself
    visible:
      - {args: [[120, 180, 90, 200], 150], expect: [120, 150, 90, 150]}
    hidden:
      - {args: [[101, 40], 100], expect: [100, 40]}
      - {args: [[70, 70, 70], 0], expect: [0, 0, 0]}
  - requirement: Leaves the other bushes alone
    visible:
      - {args: [[60, 80], 80], expect: [60, 80]}
    hidden:
      - {args: [[10], 250], expect: [10]}
  - requirement: Handles a hedge with no bushes
    hidden:
      - {args: [[], 100], expect: []}
inputs:
  heights: {length: [0, 50], each: {range: [0, 300]}}
  limit: {range: [0, 300]}
hints:
  - To cut a bush you have to say which place in `heights` gets the new value.
  - >-
    `for height in heights` gives you the heights, but not their places. What can you loop over to
    get each index?
  - For each index, compare the bush there with `limit`, and assign to that index if it is too tall.
steps:
  - Go through the indexes of the list.
  - Test whether the height at the index is above the limit.
  - If it is, store the limit at that index.
mistakes:
  - file: mistakes/changes-loop-variable.py
    kind: argument-unchanged
    hint: >-
      The hedge is just as it was. Did you give a new value to a name, or to a place in the list
      that you were handed?
  - file: mistakes/skips-last-bush.py
    kind: off-by-one
    hint: The last bush is never cut. Which is the last index that your `range` gives?
reflection: >-
  The caller wants to compare the hedge before and after. What must they do before calling `trim`?
