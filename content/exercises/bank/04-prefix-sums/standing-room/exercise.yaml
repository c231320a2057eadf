title: Standing room
section: Prefix sums
pattern: Prefix sums
difficulty: medium
concepts: [prefix-sums]
prerequisites: [lists, tuples]
languages: [python, cpp]
signature: "standing_minutes(minutes: int, seats: int, groups: list[tuple[int, int, int]]) -> long"
cases:
  - requirement: Adds up the people who stand
    visible:
      - {args: [5, 3, [[0, 3, 2], [1, 3, 4]]], expect: 7}
    hidden:
      - {args: [6, 1, [[4, 1, 3], [1, 2, 2], [1, 1, 5]]], expect: 9}
      - {args: [5, 0, [[0, 3, 1], [2, 1, 2]]], expect: 5}
  - requirement: Frees the seats as soon as a group gets off
    visible:
      - {args: [4, 2, [[0, 2, 2], [2, 2, 2]]], expect: 0}
    hidden:
      - {args: [3, 1, [[0, 2, 4]]], expect: 6}
  - requirement: Stops counting at the end of the journey
    visible:
      - {args: [3, 1, [[2, 9, 5]]], expect: 4}
    hidden:
      - {args: [1, 0, [[0, 1, 1]]], expect: 1}
  - requirement: Handles an empty tram
    hidden:
      - {args: [4, 2, []], expect: 0}
  - requirement: Handles totals beyond 32 bits
    hidden:
      - args: [100000, 0, [[0, 100000, 10000], [0, 100000, 10000], [0, 100000, 10000]]]
        expect: 3000000000
  - requirement: Is quick enough for 50,000 groups
    hidden:
      - {made_by: rush_hour, expect: 9177054985}
slow: >-
  Your answers are right, but you visit every minute of every ride. In how many minutes does one
  group change the number of people aboard?
inputs:
  minutes: {range: [1, 100000]}
  seats: {range: [0, 1000000]}
  groups:
    length: [0, 50000]
    each: {each: [{range: [0, minutes - 1]}, {range: [1, 100000]}, {range: [1, 10000]}]}
hints:
  - A conductor need not count heads every minute. What would be enough to write down?
  - >-
    For each minute, note by how much the number aboard changes. A group touches only two of those
    notes.
  - >-
    Add `people` at `first`, and take them away at `first + length` if the journey lasts that long.
    A running total of the changes is the number aboard.
steps:
  - Make a list with a change of 0 for each minute.
  - >-
    For each group, add its people to the change at its first minute, and take them from the change
    just after its last, if there is such a minute.
  - Go through the minutes, adding each change to the number aboard.
  - >-
    In each minute where that is more than the seats, add the difference to the total. Return the
    total.
mistakes:
  - file: mistakes/empty-seats-subtract.py
    kind: missing-case
    hint: >-
      Your total is too low, and can even be negative. What do you add for a minute in which some
      seats are empty?
  - file: mistakes/stays-a-minute-longer.py
    kind: off-by-one
    hint: >-
      Every group stays aboard a minute too long. With `first` 0 and `length` 2, which is the first
      minute without them?
  - file: mistakes/overwrites-change.py
    kind: overwritten-value
    hint: >-
      Your total goes wrong when a group boards in a minute in which another boards or leaves. What
      happens to the change that was already noted there?
reflection: >-
  What would you do differently if the journey could last a billion minutes, with the same number of
  groups?
