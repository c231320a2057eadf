title: Only one tape
section: Intervals
pattern: Intervals
difficulty: hard
concepts: [intervals]
prerequisites: [sorting, heaps]
languages: [python, cpp]
signature: "surviving(takes: list[tuple[int, int]]) -> list[int]"
time_limit: 4
cases:
  - requirement: Wipes older takes with newer ones
    visible:
      - {args: [[[4, 5], [0, 6]]], expect: [3, 6]}
    hidden:
      - {args: [[[3, 2], [0, 9]]], expect: [0, 9]}
      - {args: [[[2, 3], [2, 3], [2, 3]]], expect: [0, 0, 3]}
      - {args: [[[0, 6], [4, 6], [2, 3]]], expect: [2, 5, 3]}
  - requirement: Adds up the snatches of one take
    visible:
      - {args: [[[0, 10], [2, 2], [6, 1]]], expect: [7, 2, 1]}
    hidden:
      - {args: [[[0, 20], [2, 10], [4, 2], [15, 1]]], expect: [9, 8, 2, 1]}
  - requirement: Goes back only to takes that have not ended
    visible:
      - {args: [[[0, 9], [1, 3], [2, 4]]], expect: [4, 1, 4]}
    hidden:
      - {args: [[[0, 3], [1, 3], [2, 5], [9, 1]]], expect: [1, 1, 5, 1]}
  - requirement: Handles blank tape, and takes that touch
    hidden:
      - {args: [[[5, 2], [0, 5], [8, 1]]], expect: [2, 5, 1]}
      - {args: [[[1000000000, 1000000000]]], expect: [1000000000]}
      - {args: [[]], expect: []}
  - requirement: Is quick enough for 50,000 takes
    hidden:
      - {made_by: long_tape}
      - {made_by: many_snatches}
slow: >-
  Your answers are right, but each take makes you go over many snatches or many other takes. Could
  one sweep along the tape always have the newest take ready?
inputs:
  takes:
    length: [0, 50000]
    each: {each: [{range: [0, 1000000000]}, {range: [1, 1000000000]}]}
hints:
  - >-
    Go along the tape, and not through the list. Between one start or end and the next, which of the
    takes that were recorded there do you hear?
  - >-
    The one with the highest index. As you sweep, takes join and leave, and you keep needing the
    highest. Which structure suits that?
  - >-
    A take may end while it is buried in the heap. Leave it there. At each start or end, push the
    takes that start, and then pop the top for as long as it has ended.
steps:
  - Collect every start and end, sorted and without repeats, and note which takes start at each.
  - >-
    Go through those points with a heap that has the highest index on top. At each, push the takes
    that start there.
  - Pop the top while its take ends at or before this point.
  - If a take is left on top, add the distance to the next point to its total.
  - Return the totals.
mistakes:
  - file: mistakes/pops-only-one.py
    kind: wrong-condition
    hint: >-
      When the top take ends, you go back to the one beneath, even if that has ended too. How many
      might you have to throw away?
  - file: mistakes/oldest-on-top.py
    kind: heaps
    hint: >-
      Where takes overlap, you keep the one that was recorded first. Which index does your heap keep
      on top?
  - file: mistakes/latest-start-on-top.py
    kind: wrong-order
    hint: >-
      You keep the take that starts furthest along the tape. In `[(4, 5), (0, 6)]`, which was
      recorded later?
reflection: >-
  How could you solve it by going through the takes from the newest to the oldest? What would you
  have to keep?
