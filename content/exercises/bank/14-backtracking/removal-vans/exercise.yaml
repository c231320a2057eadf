title: As few vans as possible
section: Backtracking
pattern: Backtracking
difficulty: hard
concepts: [backtracking]
prerequisites: [recursion, greedy]
languages: [python, cpp]
signature: "fewest_vans(limit: int, crates: list[int]) -> int"
cases:
  - requirement: Finds the fewest vans
    visible:
      - {args: [10, [5, 4, 3, 3, 3, 2]], expect: 2}
    hidden:
      - {args: [10, [2, 2, 7, 3, 4, 2]], expect: 2}
      - {args: [10, [4, 4, 6, 6]], expect: 2}
      - {args: [20, [11, 9, 8, 7, 6, 5, 5, 5, 4]], expect: 3}
      - {args: [50, [1, 2, 3]], expect: 1}
  - requirement: Splits no crate
    visible:
      - {args: [10, [6, 6, 6]], expect: 3}
    hidden:
      - {args: [11, [4, 4, 4, 4, 4]], expect: 3}
  - requirement: May fill a van exactly, and no more
    hidden:
      - {args: [7, [3, 4]], expect: 1}
      - {args: [7, [4, 4]], expect: 2}
      - {args: [1000000, [1000000, 1, 999999]], expect: 2}
  - requirement: Handles one crate or none
    visible:
      - {args: [7, []], expect: 0}
    hidden:
      - {args: [5, [5]], expect: 1}
  - requirement: Is quick enough for 14 crates
    hidden:
      - {made_by: whole_gallery, expect: 9}
slow: >-
  Your answers are right, but you try the same loading many times over. Does it matter which empty
  van a crate goes into? And is a loading worth finishing once it uses as many vans as your best?
inputs:
  limit: {range: [1, 1000000]}
  crates: {length: [0, 14], each: {range: [1, limit]}}
hints:
  - >-
    In the first example, putting each crate into the first van with room takes three vans. No such
    rule is safe, so each crate has to try its choices. What are they?
  - >-
    A crate joins a van that is in use and has room, or starts a new one. Empty vans are all alike,
    so there is only one new van to try.
  - >-
    Remember the fewest vans of any finished loading, and give up on an attempt that has reached
    that many. Placing the heaviest crates first makes bad attempts fail sooner.
steps:
  - Sort the crates from heaviest to lightest. The best so far is one van for each.
  - >-
    To place a crate, first give up if the vans in use are as many as the best. If no crate is left,
    they are the new best.
  - >-
    Try the crate in each van in use that has room: add it, place the remaining crates, and take it
    out again.
  - Then try it in one new van, and remove that van afterwards.
  - Return the best.
mistakes:
  - file: mistakes/first-van-with-room.py
    kind: wrong-greedy-choice
    hint: >-
      You put each crate, heaviest first, into the first van with room, and leave it there. In the
      first example, should the 4 travel with the 5?
  - file: mistakes/divides-total-weight.py
    kind: missing-case
    hint: You fit three crates of 6 into two vans of 10. Which crates go into each?
  - file: mistakes/never-fills-a-van.py
    kind: boundary
    hint: You use two vans for crates of 3 and 4 with a limit of 7. May a load equal the limit?
reflection: >-
  If two vans in use have the same load, need a crate try both? What would skipping one save?
