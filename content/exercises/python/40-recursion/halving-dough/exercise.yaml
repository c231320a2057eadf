title: Halving the dough
section: Functions that call themselves
difficulty: medium
concepts: [recursion]
prerequisites: [lists, integer-division]
languages: [python]
signature: "cut_dough(grams: int, limit: int) -> list[int]"
rubric:
  - must_use: recursion
    text: Uses recursion
cases:
  - requirement: Leaves a piece alone that is light enough
    hidden:
      - {args: [40, 100], expect: [40]}
      - {args: [100, 100], expect: [100]}
  - requirement: Cuts until every piece is light enough
    visible:
      - {args: [400, 150], expect: [100, 100, 100, 100]}
    hidden:
      - {args: [5, 1], expect: [1, 1, 1, 1, 1]}
      - args: [1000, 60]
        expect:
          [31, 31, 31, 32, 31, 31, 31, 32, 31, 31, 31, 32, 31, 31, 31, 32, 31, 31, 31, 32, 31, 31,
           31, 32, 31, 31, 31, 32, 31, 31, 31, 32]
  - requirement: Puts the lighter half on the left, and loses no dough
    visible:
      - {args: [13, 3], expect: [3, 3, 3, 2, 2]}
    hidden:
      - {args: [101, 100], expect: [50, 51]}
      - {args: [19, 4], expect: [4, 2, 3, 2, 3, 2, 3]}
inputs:
  grams: {range: [1, 1000]}
  limit: {range: [1, 1000]}
hints:
  - The function always returns a list. What is that list for a piece that needs no cutting?
  - >-
    After one cut you have two smaller problems of the same kind. What do the halves of 13 weigh,
    and do they add up to 13?
  - Call `cut_dough` once for each half, and join the two lists with `+`, the left one first.
steps:
  - If the piece is no heavier than the limit, return a list of just its weight.
  - Otherwise work out the left half, rounding down, and let the right half be all the rest.
  - Let the function cut each half.
  - Return the pieces of the left half followed by those of the right.
mistakes:
  - file: mistakes/loses-a-gram.py
    kind: integer-division
    hint: Your pieces weigh less in all than the dough did. What are your two halves of 13?
  - file: mistakes/nested-answers.py
    kind: wrong-type
    hint: >-
      Your answer has lists inside it. Each call returns a list already, so how do you make one list
      of two?
reflection: >-
  For 1,000 grams and a limit of 1 there are nearly 2,000 calls. Why is there no `RecursionError`?
