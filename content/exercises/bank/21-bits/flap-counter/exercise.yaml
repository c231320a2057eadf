title: Wear on the counter
section: Bits
pattern: Bits
difficulty: medium
concepts: [bits]
prerequisites: [integer-division]
languages: [python, cpp]
signature: "count_flips(start: long, visitors: long) -> long"
cases:
  - requirement: Counts every flip from zero
    visible:
      - {args: [0, 4], expect: 7}
    hidden:
      - {args: [0, 1], expect: 1}
      - {args: [0, 13], expect: 23}
  - requirement: Starts from the count in the morning
    visible:
      - {args: [7, 1], expect: 4}
      - {args: [5, 2], expect: 3}
    hidden:
      - {args: [8, 1], expect: 1}
      - {args: [21, 30], expect: 59}
      - {args: [1099511627775, 2], expect: 42}
  - requirement: Counts nothing without visitors
    hidden:
      - {args: [9, 0], expect: 0}
      - {args: [0, 0], expect: 0}
  - requirement: Is quick enough for any number of visitors
    hidden:
      - {made_by: record_day, expect: 2000000000000000009}
slow: >-
  Your answers are right, but you count the visitors through one by one. How often does one
  particular flap flip over the whole day?
inputs:
  start: {range: [0, 1000000000000000000]}
  visitors: {range: [0, 1000000000000000000]}
hints:
  - >-
    Follow one flap through the whole day, and not one visitor across all the flaps. How often does
    flap 0 flip? And flap 1?
  - >-
    Flap `k` flips each time the count reaches a multiple of 2 to the power `k`. How many of those
    lie above `start`, up to the final count?
  - >-
    From 0 up to `n`, flap `k` flips `n >> k` times. Take the morning's figure from the evening's,
    for each flap.
steps:
  - Work out the final count.
  - The lowest flap flips as often as the two counts differ. Add that to the total.
  - Drop the lowest bit of both counts, so that the next flap is the lowest.
  - Repeat until the final count has no bits left, and return the total.
mistakes:
  - file: mistakes/compares-the-ends.py
    kind: missing-step
    hint: >-
      You count the flaps that differ between morning and evening. What about a flap that flips, and
      flips back?
  - file: mistakes/ignores-the-start.py
    kind: missing-case
    hint: You give one flip for one visitor, whatever the count. How many flaps move from 7 to 8?
  - file: mistakes/too-few-flaps.py
    kind: wrong-variable
    hint: >-
      You miss the flips of flaps that the morning's count did not yet use. Which of the two counts
      has more bits?
reflection: Over a long day, about how many flips does one visitor cause on average?
