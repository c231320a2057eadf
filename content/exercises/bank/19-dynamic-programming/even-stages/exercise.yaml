title: Days of an even length
section: Dynamic programming
pattern: Dynamic programming
difficulty: medium
concepts: [dynamic-programming]
prerequisites: [lists, nested-loops]
languages: [python, cpp]
signature: "least_grumbling(ideal: int, longest: int, legs: list[int]) -> int"
cases:
  - requirement: Finds the best places to sleep
    visible:
      - {args: [10, 15, [8, 2, 5]], expect: 13}
    hidden:
      - {args: [10, 20, [7, 3, 4, 9, 2, 6]], expect: 13}
      - {args: [5, 9, [2, 3, 5, 1, 4]], expect: 0}
      - {args: [6, 12, [5, 1, 1, 5, 1, 3]], expect: 4}
  - requirement: May walk the longest distance, and no further
    visible:
      - {args: [10, 12, [6, 6]], expect: 4}
      - {args: [10, 11, [6, 6]], expect: 32}
    hidden:
      - {args: [3, 8, [8, 1, 8]], expect: 54}
  - requirement: Counts the last day too
    hidden:
      - {args: [20, 30, [1]], expect: 361}
      - {args: [4, 4, [4, 1]], expect: 9}
  - requirement: Is quick enough for 10,000 legs
    hidden:
      - {made_by: coast_to_coast, expect: 14776}
slow: >-
  Your answers are right, but you plan the same part of the trail many times, or try days that are
  far too long. How many different last days can end at one inn?
inputs:
  ideal: {range: [1, 50]}
  longest: {range: [ideal, 50]}
  legs: {length: [1, 10000], each: {range: [1, longest]}}
hints:
  - >-
    A perfect day now can force a very bad one later. Think instead about the last day: where might
    it have started?
  - >-
    For each inn, find the fewest grumbles with which the club can sleep there. How it got there
    makes no difference to the days after.
  - >-
    For one inn, walk back a leg at a time, adding up the day's length until it passes `longest`.
    Each start costs its own entry plus that day's grumbles.
steps:
  - Keep the fewest grumbles for a night at each inn, with 0 for the start of the trail.
  - >-
    For each inn in order, go back one leg at a time, adding up the day's length. Stop when it is
    too long.
  - >-
    For each possible start, add that day's grumbles to the start's entry, and keep the least as
    this inn's entry.
  - Return the entry of the last inn.
mistakes:
  - file: mistakes/best-day-first.py
    kind: wrong-greedy-choice
    hint: >-
      You make each day as near to the ideal as you can. In `[8, 2, 5]`, what does a perfect first
      day leave for the second?
  - file: mistakes/no-longest-day.py
    kind: missing-case
    hint: >-
      One of your days is further than the club can walk. Where do you compare a day with `longest`?
  - file: mistakes/distance-not-squared.py
    kind: operator
    hint: You count 2 grumbles for a day that is 2 kilometres out. How many does it cause?
reflection: What would you store beside each entry to be able to list the inns to book?
