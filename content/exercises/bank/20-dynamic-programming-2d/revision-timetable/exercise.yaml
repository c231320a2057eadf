title: Sharing out the revision
section: Dynamic programming in two dimensions
pattern: Dynamic programming in two dimensions
difficulty: medium
concepts: [dynamic-programming-2d]
prerequisites: [dynamic-programming, grids]
languages: [python, cpp]
signature: "revision_plan(marks: list[list[int]], hours: int) -> list[int]"
cases:
  - requirement: Finds the plan with the highest total
    visible:
      - {args: [[[10, 11, 50], [20, 30, 35]], 2], expect: [2, 0]}
    hidden:
      - {args: [[[0, 6, 7, 8], [0, 1, 12, 13], [5, 9, 9, 20]], 4], expect: [1, 2, 1]}
      - {args: [[[0, 9, 10], [0, 9, 10], [0, 1, 2]], 2], expect: [1, 1, 0]}
  - requirement: Gives earlier subjects fewer hours in a tie
    visible:
      - {args: [[[0, 5], [0, 5]], 1], expect: [0, 1]}
    hidden:
      - {args: [[[0, 3, 6], [0, 3, 6], [0, 3, 6]], 3], expect: [0, 1, 2]}
      - {args: [[[7, 7, 7], [1, 4, 4]], 4], expect: [0, 1]}
  - requirement: Leaves hours unused where they do not help
    visible:
      - {args: [[[40, 60, 55]], 9], expect: [1]}
    hidden:
      - {args: [[[9, 2], [1, 8]], 2], expect: [0, 1]}
      - {args: [[[3], [4]], 5], expect: [0, 0]}
  - requirement: Handles having no time
    hidden:
      - {args: [[[1, 100], [2, 100]], 0], expect: [0, 0]}
  - requirement: Is quick enough for 40 subjects
    hidden:
      - {made_by: finals}
slow: >-
  Your answers are right, but you try every plan. Once some subjects have their hours, what one
  number do the remaining subjects care about?
inputs:
  marks:
    length: [1, 40]
    same_length: true
    each: {length: [1, 21], each: {range: [0, 100]}}
  hours: {range: [0, 300]}
hints:
  - >-
    Giving each hour to the subject that gains most from it fails on the first example. If you fix
    the hours of subject 0, what question is left?
  - >-
    Make a table of the highest total from subject `s` onwards, with `left` hours to spend. Fill it
    from the last subject back.
  - >-
    Then read the plan out from subject 0 forwards. Give each subject the fewest hours with which
    its mark, plus the best of the rest, still equals its entry in the table.
steps:
  - >-
    Make a table with a row for each subject and a column for each number of hours left. Add a last
    row of zeros, for no subjects.
  - >-
    From the last subject back, fill each entry by trying every number of hours that can be
    afforded: that mark, plus the next row's entry for the hours that remain.
  - >-
    Start again at the first subject, with all the hours. Choose the fewest hours that achieve its
    entry, and take them from the hours left.
  - Do the same for each later subject, and return the choices.
mistakes:
  - file: mistakes/hour-by-hour.py
    kind: wrong-greedy-choice
    hint: >-
      You give each hour to the subject that gains most from it at once. What about a subject that
      gains 1 from its first hour and 39 from its second?
  - file: mistakes/most-hours-in-a-tie.py
    kind: boundary
    hint: >-
      Your total is the highest, but an early subject has more hours than it needs. Of two equally
      good choices, which do you keep?
  - file: mistakes/hours-never-run-out.py
    kind: missing-step
    hint: >-
      Your plan uses more hours than you have. After choosing for one subject, in which column of
      the table do you look for the next?
reflection: Why is the tie rule easier to keep when the table is filled from the last subject back?
