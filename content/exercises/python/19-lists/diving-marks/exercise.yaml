title: Marks for a dive
section: Lists
difficulty: medium
concepts: [lists]
prerequisites: [functions, conditions]
languages: [python]
signature: "dive_score(marks: list[int]) -> float"
cases:
  - requirement: Averages all but the highest and the lowest
    visible:
      - {args: [[7, 10, 2, 8]], expect: 7.5}
    hidden:
      - {args: [[9, 1, 4]], expect: 4.0}
  - requirement: Throws away only one of several equal marks
    visible:
      - {args: [[9, 9, 6, 3, 3]], expect: 6.0}
    hidden:
      - {args: [[8, 2, 8, 8, 5]], expect: 7.0}
      - {args: [[6, 6, 6, 6]], expect: 6.0}
  - requirement: Keeps every mark when there are one or two
    visible:
      - {args: [[4, 7]], expect: 5.5}
    hidden:
      - {args: [[9]], expect: 9.0}
  - requirement: Gives 0 when there are no marks
    hidden:
      - {args: [[]], expect: 0.0}
inputs:
  marks: {length: [0, 9], each: {range: [0, 10]}}
hints:
  - >-
    An average needs only a total and a count. What are they for `[7, 10, 2, 8]` once two marks have
    gone?
  - You need not take anything out of the list. Take the highest and the lowest off its sum.
  - Deal with the short lists first. What would you be dividing by if there were two marks, or none?
steps:
  - If there are no marks, return 0.
  - If there are one or two, return their sum divided by how many there are.
  - Otherwise take the greatest and the least mark off the sum.
  - Divide that by the number of marks less two.
mistakes:
  - file: mistakes/drops-the-ends.py
    kind: assumes-sorted
    hint: >-
      You throw away the first and last marks. In `[7, 10, 2, 8]`, where are the highest and the
      lowest?
  - file: mistakes/divides-by-all.py
    kind: wrong-variable
    hint: >-
      Your scores are too low: `[7, 10, 2, 8]` gets 3.75. How many marks are left in the total that
      you divide?
references:
  - https://docs.python.org/3/library/functions.html#sum
reflection: >-
  A loop that skips every mark equal to the highest or lowest looks as if it would work. On which
  lists does it go wrong?
