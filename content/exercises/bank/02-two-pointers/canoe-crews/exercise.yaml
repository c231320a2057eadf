title: Crews for a canoe
section: Two pointers
pattern: Two pointers
difficulty: medium
concepts: [two-pointers]
prerequisites: [lists, while-loops]
languages: [python, cpp]
signature: "count_crews(weights: list[int], low: int, high: int) -> long"
cases:
  - requirement: Counts the crews within the limits
    visible:
      - {args: [[50, 60, 70, 90], 115, 145], expect: 3}
    hidden:
      - {args: [[1, 2, 3, 4, 5], 1, 100], expect: 10}
      - {args: [[10, 20, 80], 31, 89], expect: 0}
  - requirement: Allows a crew that is exactly at a limit
    visible:
      - {args: [[40, 40, 40], 80, 80], expect: 3}
    hidden:
      - {args: [[1, 4, 6, 9], 7, 10], expect: 3}
      - {args: [[2, 2, 5, 5, 5], 7, 7], expect: 6}
  - requirement: Needs two different members
    hidden:
      - {args: [[30], 60, 60], expect: 0}
      - {args: [[], 1, 5], expect: 0}
  - requirement: Is quick enough for 100,000 members
    hidden:
      - {made_by: large_club, expect: 3987495000}
slow: >-
  Your answers are right, but you count the crews one at a time, and there can be billions. If the
  lightest and the heaviest member are light enough together, what do you know about everyone
  between?
inputs:
  weights: {length: [0, 100000], each: {range: [1, 200000]}, sorted: true}
  low: {range: [1, 400000]}
  high: {range: [low, 400000]}
hints:
  - >-
    Try an easier question first: how many crews weigh at most `high`?
  - >-
    If the lightest and the heaviest member are within that limit, the lightest can paddle with
    everyone. If they are not, the heaviest can paddle with nobody.
  - >-
    Write a function that counts the crews up to any limit, closing in from both ends. Call it
    twice, and take away the crews that are too light.
steps:
  - To count the crews up to a limit, start with a position at each end of the list.
  - >-
    If those two members are within the limit, count a crew of the left one with each member up to
    the right one, and move the left position on.
  - Otherwise move the right position back. Stop when the positions meet.
  - Return the count up to the high limit, less the count up to one below the low limit.
mistakes:
  - file: mistakes/drops-lightest-crews.py
    kind: boundary
    hint: >-
      Crews that weigh exactly `low` are missing from your count. What is the greatest weight that
      is too light?
  - file: mistakes/one-crew-a-step.py
    kind: two-pointers
    hint: >-
      Your count is too low when one member has several possible partners. If the two at your
      positions are light enough, how many crews does that prove?
  - file: mistakes/paddles-alone.py
    kind: off-by-one
    hint: >-
      You count members as their own partners. How many other members lie after `left`, up to and
      including `right`?
reflection: Why is it hard to handle both limits in a single walk from the two ends?
