title: Cousins with one birthday
section: Trees
pattern: Trees
difficulty: medium
concepts: [trees]
prerequisites: [counting, hashing]
languages: [python, cpp]
signature: "cousin_pairs(family: TreeNode) -> list[int]"
time_limit: 3
cases:
  - requirement: Leaves out children of the same parent
    visible:
      - {args: [[9, 4, 4, 7, 7, null, 7]], expect: [0, 0, 2]}
    hidden:
      - {args: [[1, 2, 3, 5, 5, 5, 5]], expect: [0, 0, 4]}
      - {args: [[1, 2, 2]], expect: [0, 0]}
  - requirement: Counts every pair of cousins
    visible:
      - {args: [[1, 2, 3, 5, 6, 6, 5]], expect: [0, 0, 2]}
    hidden:
      - {args: [[1, 2, 3, 4, 5, 6, 7, 8, null, null, 8, 8, null, 9, 8]], expect: [0, 0, 0, 6]}
      - {args: [[1, 2, 3, 4, null, null, 5, 366, null, null, 366]], expect: [0, 0, 0, 1]}
  - requirement: Keeps the generations apart
    visible:
      - {args: [[3, 3, null, 3]], expect: [0, 0, 0]}
    hidden:
      - {args: [[8]], expect: [0]}
      - {args: [[]], expect: []}
  - requirement: Is quick enough for 131,071 people
    hidden:
      - {made_by: large_family}
slow: >-
  Your answers are right, but you compare every two people of a generation. What could a count for
  each birthday tell you at once?
inputs:
  family: {length: [0, 131071], each: {range: [1, 366]}}
hints:
  - >-
    Cousins can be far apart in the tree, but are always on one level. Can you get a whole
    generation into one list?
  - >-
    Within a generation, count the people seen so far for each birthday. Each new person makes a
    pair with all of those.
  - >-
    That also counts two children of one parent. Either look both children up before you count them
    in, or take off one pair for each parent whose two children share a birthday.
steps:
  - >-
    Hold one generation as a list of groups, each the children of one parent. The first has only the
    root.
  - Start each generation with no pairs, and an empty count for each birthday.
  - >-
    For each group, first add the count of each member's birthday to the pairs. Only then add its
    members to the counts.
  - Gather the children of each person as a group of the next generation.
  - Record the pairs, and go on until a generation is empty.
mistakes:
  - file: mistakes/counts-siblings.py
    kind: missing-case
    hint: You count two children of the same parent as a pair. Are they cousins?
  - file: mistakes/one-pair-each.py
    kind: counts-duplicates
    hint: >-
      You add at most one pair for each person. If three cousins with that birthday came earlier,
      how many pairs does the fourth make?
  - file: mistakes/mixes-generations.py
    kind: wrong-block
    hint: >-
      You pair people from different generations. When should the counts of birthdays start again
      from nothing?
reflection: >-
  How would you get the same counts with a recursive walk that goes down the left side first?
