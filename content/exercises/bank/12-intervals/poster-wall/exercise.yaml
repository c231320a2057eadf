title: Posters over posters
section: Intervals
pattern: Intervals
difficulty: hard
concepts: [intervals]
prerequisites: [sorting, heaps]
languages: [python, cpp]
signature: "visible_widths(posters: list[tuple[int, int]]) -> list[int]"
time_limit: 4
cases:
  - requirement: Hides older posters under newer ones
    visible:
      - {args: [[[4, 5], [0, 6]]], expect: [3, 6]}
    hidden:
      - {args: [[[3, 2], [0, 9]]], expect: [0, 9]}
      - {args: [[[2, 3], [2, 3], [2, 3]]], expect: [0, 0, 3]}
      - {args: [[[0, 6], [4, 6], [2, 3]]], expect: [2, 5, 3]}
  - requirement: Adds up the strips of one poster
    visible:
      - {args: [[[0, 10], [2, 2], [6, 1]]], expect: [7, 2, 1]}
    hidden:
      - {args: [[[0, 20], [2, 10], [4, 2], [15, 1]]], expect: [9, 8, 2, 1]}
  - requirement: Uncovers only posters that have not ended
    visible:
      - {args: [[[0, 9], [1, 3], [2, 4]]], expect: [4, 1, 4]}
    hidden:
      - {args: [[[0, 3], [1, 3], [2, 5], [9, 1]]], expect: [1, 1, 5, 1]}
  - requirement: Handles bare wall, and posters that touch
    hidden:
      - {args: [[[5, 2], [0, 5], [8, 1]]], expect: [2, 5, 1]}
      - {args: [[[1000000000, 1000000000]]], expect: [1000000000]}
      - {args: [[]], expect: []}
  - requirement: Is quick enough for 50,000 posters
    hidden:
      - {made_by: long_wall}
      - {made_by: many_strips}
slow: >-
  Your answers are right, but each poster makes you go over many strips or many other posters. Could
  one sweep along the wall always have the newest poster ready?
inputs:
  posters:
    length: [0, 50000]
    each: {each: [{range: [0, 1000000000]}, {range: [1, 1000000000]}]}
hints:
  - >-
    Go along the wall, and not through the list. Between two neighbouring edges, which one of the
    posters there shows?
  - >-
    The one with the highest index. As you sweep, posters join and leave, and you keep needing the
    highest. Which structure suits that?
  - >-
    A poster may end while it is buried in the heap. Leave it there. At each edge, push the posters
    that start, and then pop the top for as long as it has ended.
steps:
  - Collect every start and end, sorted and without repeats, and note which posters start at each.
  - >-
    Go through those edges with a heap that has the highest index on top. At each, push the posters
    that start there.
  - Pop the top while its poster ends at or before this edge.
  - If a poster is left on top, add the distance to the next edge to its total.
  - Return the totals.
mistakes:
  - file: mistakes/pops-only-one.py
    kind: wrong-condition
    hint: >-
      When the top poster ends, you show the one beneath, even if that has ended too. How many might
      you have to throw away?
  - file: mistakes/oldest-on-top.py
    kind: heaps
    hint: >-
      Where posters overlap, you show the one that was pasted first. Which index does your heap keep
      on top?
  - file: mistakes/latest-start-on-top.py
    kind: wrong-order
    hint: >-
      You show the poster that starts furthest to the right. In `[(4, 5), (0, 6)]`, which was pasted
      later?
reflection: >-
  How could you solve it by taking the posters from the newest to the oldest? What would you have to
  keep?
