title: One blank ticket
section: Hashing
pattern: Hashing
difficulty: medium
concepts: [hashing]
prerequisites: [sets, dictionaries]
languages: [python, cpp]
signature: "longest_run(tickets: list[int]) -> int"
cases:
  - requirement: Joins two runs with the blank
    visible:
      - {args: [[9, 4, 20, 7, 5, 8]], expect: 6}
    hidden:
      - {args: [[1, 2, 3, 4, 10, 11, 12, 14, 15]], expect: 6}
      - {args: [[1, 3, 5, 7]], expect: 3}
  - requirement: Lengthens a run when joining does no better
    visible:
      - {args: [[3, 2, 2, 6]], expect: 3}
    hidden:
      - {args: [[1, 3, 23, 22, 21, 20]], expect: 5}
      - {args: [[1000000000, 1, 999999999]], expect: 3}
  - requirement: Counts a number once
    hidden:
      - {args: [[5, 5, 5]], expect: 2}
      - {args: [[1, 2, 2, 3, 5, 5, 6]], expect: 6}
  - requirement: Handles a hand with only the blank
    visible:
      - {args: [[]], expect: 1}
  - requirement: Is quick enough for 100,000 tickets
    hidden:
      - {made_by: two_long_runs, expect: 99991}
slow: >-
  Your answers are right, but a long run takes too long. Do you search a list for each number, or
  walk along the same run again from each of its tickets?
inputs:
  tickets: {length: [0, 100000], each: {range: [1, 1000000000]}}
hints:
  - Leave the blank aside at first. How can you tell that a ticket is the first of its run?
  - >-
    Measure each run once, from its first ticket. The blank is best used just after the end of some
    run.
  - >-
    Store the length of each run under its first number. If the blank takes the number after one
    run, one look-up tells you whether another run starts right after the blank.
steps:
  - Put the numbers in a set.
  - >-
    From each number whose predecessor is missing, count upwards for as long as you hold the
    numbers. Store the length under that first number.
  - >-
    For each run, put the blank just after its end, and look up the length of the run that starts
    just after the blank, or 0 if none does.
  - Add the two lengths, and 1 for the blank.
  - Return the largest such sum, or 1 if there are no runs.
mistakes:
  - file: mistakes/never-joins.py
    kind: missing-case
    hint: >-
      You add the blank to the end of your longest run. With 4, 5, 7, 8 and 9 in your hand, what
      else can a 6 do?
  - file: mistakes/forgets-lone-blank.py
    kind: start-value
    hint: With no numbered tickets you return 0. What can you still lay out?
  - file: mistakes/bridges-two-numbers.py
    kind: off-by-one
    hint: >-
      You join runs that have two numbers missing between them, and not those with one. If a run of
      2 starts at 4, which number goes on the blank?
reflection: >-
  Your solution may have a loop inside a loop. Why does its time still grow only in step with the
  number of tickets?
