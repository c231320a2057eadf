title: Renumbering the street
section: Dynamic programming
pattern: Dynamic programming
difficulty: hard
concepts: [dynamic-programming]
prerequisites: [lists, binary-search]
languages: [python, cpp]
signature: "fewest_repaints(doors: list[int]) -> int"
cases:
  - requirement: Repaints as few doors as possible
    visible:
      - {args: [[2, 9, 5, 6]], expect: 1}
    hidden:
      - {args: [[50, 60, 70, 10, 20, 30, 40]], expect: 3}
      - {args: [[10, 40, 20, 50, 30, 35, 60]], expect: 2}
      - {args: [[8, 8, 8]], expect: 2}
  - requirement: Leaves room for the doors between
    visible:
      - {args: [[3, 9, 4, 5]], expect: 2}
    hidden:
      - {args: [[4, 1, 1, 7]], expect: 2}
      - {args: [[4, 1, 1, 6]], expect: 3}
  - requirement: Uses no number below 1
    visible:
      - {args: [[7, 1, 2]], expect: 2}
    hidden:
      - {args: [[1, 1, 2, 3]], expect: 3}
      - {args: [[9, 2, 3]], expect: 1}
  - requirement: Leaves a street that is in order alone
    hidden:
      - {args: [[1, 2, 3, 1000000000]], expect: 0}
      - {args: [[]], expect: 0}
  - requirement: Is quick enough for 100,000 doors
    hidden:
      - {made_by: endless_avenue, expect: 20914}
slow: >-
  Your answers are right, but you compare each door with all the doors before it. Of all the ways to
  keep the same number of doors, which one is worth remembering?
inputs:
  doors: {length: [0, 100000], each: {range: [1, 1000000000]}}
hints:
  - >-
    Think about the doors that you keep. If two of them are four houses apart, by how much must
    their numbers differ? And how small can the number at position 4 be?
  - >-
    Take each door's position, counting from 0, away from its number. You can keep a set of doors
    exactly when these values are at least 1 and never fall.
  - >-
    For each count of kept doors, remember only the lowest value that they can end on. That list
    stays sorted, so a binary search finds the one entry that a new door improves.
steps:
  - >-
    Take each door's position, counting from 0, from its number. Pass over a door if the result is
    below 1.
  - Keep a list that gives, for each count of kept doors, the lowest result on which they can end.
  - >-
    For each result, find the first entry that is greater, by binary search, and replace it. If
    there is none, add the result at the end.
  - Return the number of doors less the length of the list.
mistakes:
  - file: mistakes/no-room-between.py
    kind: dynamic-programming
    hint: >-
      You keep any doors whose numbers rise. If you keep the 3 and the 4 in `[3, 9, 4, 5]`, what
      goes on the door between them?
  - file: mistakes/numbers-below-one.py
    kind: missing-case
    hint: You keep the 1 and the 2 in `[7, 1, 2]`. What would you paint on the first door?
  - file: mistakes/needs-a-gap.py
    kind: boundary
    hint: >-
      You repaint doors in `[1, 2, 3]`. Once the positions are taken away, may two kept doors have
      equal values?
reflection: >-
  Your list has the right length, but is it always a set of doors that could be kept together?
