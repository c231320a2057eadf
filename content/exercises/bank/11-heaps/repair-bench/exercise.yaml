title: One bench, many bicycles
section: Heaps
pattern: Heaps
difficulty: medium
concepts: [heaps]
prerequisites: [sorting, tuples]
languages: [python, cpp]
signature: "finish_times(bikes: list[tuple[int, int]]) -> list[long]"
time_limit: 4
cases:
  - requirement: Puts a bike aside for a quicker one
    visible:
      - {args: [[[0, 10], [2, 3]]], expect: [13, 5]}
    hidden:
      - {args: [[[4, 1], [0, 9], [2, 5], [3, 20]]], expect: [5, 15, 8, 35]}
      - {args: [[[0, 5], [0, 2], [0, 3]]], expect: [10, 2, 5]}
  - requirement: Goes by the work that is left
    visible:
      - {args: [[[0, 10], [8, 3]]], expect: [10, 13]}
    hidden:
      - {args: [[[3, 1], [0, 3]]], expect: [4, 3]}
      - {args: [[[1, 10], [4, 9], [7, 5]]], expect: [11, 25, 16]}
  - requirement: Takes the lowest index on a tie
    visible:
      - {args: [[[2, 3], [0, 5]]], expect: [5, 8]}
    hidden:
      - {args: [[[0, 5], [2, 3]]], expect: [5, 8]}
      - {args: [[[1, 2], [1, 2]]], expect: [3, 5]}
  - requirement: Waits when there is nothing to do
    hidden:
      - {args: [[[20, 2], [5, 1]]], expect: [22, 6]}
      - {args: [[[1000000000, 1]]], expect: [1000000001]}
      - {args: [[]], expect: []}
  - requirement: Is quick enough for 50,000 bikes
    hidden:
      - {made_by: busy_season}
slow: >-
  Your answers are right, but you go minute by minute, or search all the bikes at each change. Can
  you jump to the next arrival or finish, with the quickest bike ready?
inputs:
  bikes:
    length: [0, 50000]
    each: {each: [{range: [0, 1000000000]}, {range: [1, 1000000]}]}
hints:
  - >-
    There are too many minutes to go through one by one. At which moments can the mechanic's choice
    change?
  - >-
    Only when a bike arrives or is finished. Sort the arrivals, and keep the bikes that are in the
    shop in a heap, by work left and then index.
  - >-
    Compare the time at which the top bike would be finished with the next arrival. Jump to the
    earlier. If that is the arrival, take the minutes that have passed off the top bike first.
steps:
  - >-
    Sort the bikes by arrival, keeping their indexes. Start a clock at 0, and an empty heap ordered
    by work left and then index.
  - >-
    If the top bike can be finished no later than the next arrival, or no more will arrive, pop it,
    move the clock on by its work and record the time.
  - >-
    Otherwise take the time until the next arrival off the top bike, if there is one. Move the clock
    to that arrival, and push the new bike.
  - Repeat until every bike is finished, and return the recorded times.
mistakes:
  - file: mistakes/never-interrupts.py
    kind: missing-case
    hint: >-
      You always finish a bike once you have started it. What should happen at time 2 in `[(0, 10),
      (2, 3)]`?
  - file: mistakes/loses-work-done.py
    kind: missing-step
    hint: >-
      When a bike arrives, the one on the bench starts again from nothing. How much of its work was
      done by then?
  - file: mistakes/assumes-arrival-order.py
    kind: assumes-sorted
    hint: You take the bikes in the order of the list. Is that the order in which they arrive?
reflection: This rule makes the total waiting as small as it can be. Which bikes can it treat badly?
