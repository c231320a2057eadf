title: Posts for a fence
section: Your own functions
difficulty: easy
concepts: [functions]
prerequisites: [integer-division, conditions]
languages: [python]
signature: "posts_needed(length: int, gap: int) -> int"
cases:
  - requirement: Counts the posts when the gaps fit exactly
    visible:
      - {args: [6, 2], expect: 4}
    hidden:
      - {args: [10, 10], expect: 2}
      - {args: [1000, 1], expect: 1001}
  - requirement: Adds a post for a shorter stretch at the end
    visible:
      - {args: [7, 3], expect: 4}
    hidden:
      - {args: [29, 10], expect: 4}
  - requirement: Gives a very short fence two posts
    visible:
      - {args: [1, 5], expect: 2}
inputs:
  length: {range: [1, 1000]}
  gap: {range: [1, 10]}
hints:
  - Draw the fence of 6 metres. How many stretches of 2 metres has it, and how many posts?
  - >-
    `length // gap` counts the full stretches. How can you tell whether a shorter one is left at the
    end?
  - There is always one more post than there are stretches. Hand that number back with `return`.
steps:
  - Find how many whole times the gap fits into the length. Those are the full stretches.
  - If there is a remainder, count one more stretch.
  - Return one more than the number of stretches.
mistakes:
  - file: mistakes/prints-the-answer.py
    kind: print-for-return
    hint: >-
      Your function hands back `None`, not a number of posts. Which word gives a value to the
      caller?
  - file: mistakes/counts-the-stretches.py
    kind: off-by-one
    hint: You are always one post short. How many posts does a fence of a single stretch need?
  - file: mistakes/drops-the-short-stretch.py
    kind: missing-case
    hint: >-
      For 7 metres with a gap of 3, your posts stand at 0, 3 and 6. What holds up the last metre?
reflection: >-
  How could you use calls of your function to count the posts round a rectangular field? Which posts
  would be counted twice?
