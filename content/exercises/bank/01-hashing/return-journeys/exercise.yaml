title: There and back
section: Hashing
pattern: Hashing
difficulty: easy
concepts: [hashing]
prerequisites: [counting, tuples]
languages: [python, cpp]
signature: "count_singles(trips: list[tuple[int, int]]) -> int"
cases:
  - requirement: Pairs trips in opposite directions
    visible:
      - {args: [[[1, 2], [2, 3], [2, 1]]], expect: 1}
    hidden:
      - {args: [[[1, 2], [2, 3], [3, 1]]], expect: 3}
      - {args: [[[1, 11], [11, 1], [1, 12], [2, 11], [21, 1], [1, 121]]], expect: 4}
  - requirement: Uses each trip in one return at most
    visible:
      - {args: [[[4, 5], [4, 5], [4, 5], [5, 4]]], expect: 2}
    hidden:
      - {args: [[[1, 2], [2, 1], [2, 1], [2, 1]]], expect: 2}
      - {args: [[[7, 9], [7, 9], [9, 7], [9, 7]]], expect: 0}
  - requirement: Charges nothing when nobody went anywhere
    visible:
      - {args: [[[3, 3], [3, 6]]], expect: 1}
    hidden:
      - {args: [[]], expect: 0}
      - {args: [[[8, 8], [8, 8], [8, 8]]], expect: 0}
  - requirement: Is quick enough for 100,000 trips
    hidden:
      - {made_by: few_returns, expect: 78000}
time_limit: 4
slow: >-
  Your answers are right, but each trip searches a list for its partner. You know exactly what that
  partner looks like. Where could you look it up directly?
inputs:
  trips: {length: [0, 100000], each: {each: [{range: [1, 1000]}, {range: [1, 1000]}]}}
hints:
  - When you read the trip `(2, 1)`, exactly which earlier trip would complete a return?
  - >-
    The same trip may be waiting for a partner several times over, so you need to know how many are
    waiting.
  - >-
    Count the unmatched trips under the key `(start, end)`. A new trip either uses up one from
    `(end, start)`, or joins its own count.
steps:
  - Keep a table that counts the unmatched trips for each start and end.
  - Skip a trip that ends where it started.
  - If the opposite trip's count is above 0, lower that count by 1.
  - Otherwise raise this trip's own count by 1.
  - Return the sum of all the counts.
mistakes:
  - file: mistakes/forgets-repeats.py
    kind: counts-duplicates
    hint: >-
      Three trips from 4 to 5 count as one in your answer. Does what you store say how many times a
      trip is waiting?
  - file: mistakes/matches-used-trip.py
    kind: wrong-condition
    hint: >-
      A trip that is already part of a return gets matched again. When its count has dropped to 0,
      is its key still there?
  - file: mistakes/charges-round-trip.py
    kind: missing-case
    hint: >-
      You charge a single for `(3, 3)`. What does the statement say about a trip that ends where it
      started?
reflection: Could one signed number for each pair of stations do the work of your two counts? How?
