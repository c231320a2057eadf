title: Alone on watch
section: Intervals
pattern: Intervals
difficulty: medium
concepts: [intervals]
prerequisites: [sorting, sets]
languages: [python, cpp]
signature: "time_alone(shifts: list[tuple[int, int]]) -> list[int]"
time_limit: 4
cases:
  - requirement: Leaves out time that is shared
    visible:
      - {args: [[[3, 6], [0, 5]]], expect: [4, 3]}
    hidden:
      - {args: [[[0, 6], [2, 6], [4, 6]]], expect: [2, 0, 2]}
      - {args: [[[4, 3], [4, 3]]], expect: [0, 0]}
  - requirement: Adds up separate spells alone
    visible:
      - {args: [[[0, 10], [2, 3]]], expect: [7, 0]}
    hidden:
      - {args: [[[3, 2], [8, 1], [1, 12], [4, 3]]], expect: [0, 0, 7, 0]}
  - requirement: Handles handovers and empty spells
    visible:
      - {args: [[[0, 2], [2, 3], [9, 1]]], expect: [2, 3, 1]}
    hidden:
      - {args: [[[5, 2], [0, 5], [5, 4]]], expect: [0, 5, 2]}
      - {args: [[[1000000000, 1000000000]]], expect: [1000000000]}
      - {args: [[]], expect: []}
  - requirement: Is quick enough for 50,000 shifts
    hidden:
      - {made_by: long_voyage}
slow: >-
  Your answers are right, but you go minute by minute, or compare each shift with all the others. At
  which moments can the watch change?
inputs:
  shifts:
    length: [0, 50000]
    each: {each: [{range: [0, 1000000000]}, {range: [1, 1000000000]}]}
hints:
  - >-
    Who is on watch changes only when a shift starts or ends. What do you need to know about the
    time between two such moments?
  - >-
    Sort all the starts and ends together, each with its lookout. Before you apply an event, deal
    with the time since the previous one.
  - >-
    If exactly one lookout is on watch, that time is theirs. To know who it is, keep a set of those
    on watch, or just the sum of their indexes.
steps:
  - >-
    Make two events for each shift, its start and its end, each with the lookout's index. Sort them
    by time.
  - Keep how many lookouts are on watch, and the sum of their indexes.
  - >-
    At each event, if one lookout is on watch, the sum says who. Give them the time since the
    previous event.
  - Then apply the event to the count and the sum.
  - Return the totals.
mistakes:
  - file: mistakes/credits-latest-arrival.py
    kind: wrong-variable
    hint: >-
      In `[(0, 10), (2, 3)]` you give the minutes from 5 to 10 to lookout 1. Is the last to arrive
      always the one who is left?
  - file: mistakes/keeps-last-spell.py
    kind: overwritten-value
    hint: >-
      A lookout who is alone twice gets only the second spell. What happens to the minutes that they
      already had?
reflection: >-
  This sweep does not care how events at the same time are ordered. Why not, when the one in the
  guide did?
