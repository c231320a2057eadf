title: A stall in two towns
section: Dynamic programming
pattern: Dynamic programming
difficulty: medium
concepts: [dynamic-programming]
prerequisites: [lists, tuples]
languages: [python, cpp]
signature: "most_takings(takings: list[tuple[int, int]]) -> long"
cases:
  - requirement: Travels when that is worth a lost day
    visible:
      - {args: [[[9, 1], [2, 3], [1, 8]]], expect: 17}
    hidden:
      - {args: [[[0, 7], [1, 1], [9, 0], [1, 1], [0, 7]]], expect: 23}
      - {args: [[[5, 0], [0, 0], [6, 4], [0, 20]]], expect: 29}
  - requirement: Stays when it is not
    visible:
      - {args: [[[4, 5], [6, 5], [4, 5]]], expect: 15}
    hidden:
      - {args: [[[8, 0], [0, 7]]], expect: 8}
      - {args: [[[0, 7], [8, 0]]], expect: 8}
  - requirement: Handles short seasons, and billions
    hidden:
      - {args: [[]], expect: 0}
      - {args: [[[2, 3]]], expect: 3}
      - {args: [[[1000000000, 1], [1000000000, 1], [1000000000, 1]]], expect: 3000000000}
  - requirement: Is quick enough for 50,000 days
    hidden:
      - {made_by: long_season, expect: 27629927000}
slow: >-
  Your answers are right, but you try many plans that end the same day in the same town. How many of
  those are worth keeping?
inputs:
  takings:
    length: [0, 50000]
    each: {each: [{range: [0, 1000000000]}, {range: [0, 1000000000]}]}
hints:
  - >-
    The richest plan so far may leave you in the wrong town for tomorrow. What do you need to know
    about a plan, besides its total?
  - >-
    Keep two numbers: the most with which you can end the day on the hill, and the same for the
    harbour. In which two ways can you end a day on the hill?
  - >-
    Either you were there last night and traded, or you were in the other town and travelled. Work
    out both new numbers from last night's two.
steps:
  - Keep the best total for ending the day in each town. Both start at 0.
  - >-
    For each day, a town's new total is the greater of its old total plus that day's takings there,
    and the other town's old total.
  - Replace both totals only after you have worked out both.
  - After the last day, return the greater.
mistakes:
  - file: mistakes/travels-overnight.py
    kind: dynamic-programming
    hint: You trade in one town today and in the other tomorrow. When do you travel?
  - file: mistakes/uses-todays-total.py
    kind: overwritten-value
    hint: >-
      You can trade in one town and end that same day in the other. When you work out the second
      total, is the first still last night's?
  - file: mistakes/never-travels.py
    kind: wrong-greedy-choice
    hint: >-
      You pick one town for the whole season. In the first example, what does giving up the middle
      day gain?
reflection: What would you have to remember if the journey took three days?
