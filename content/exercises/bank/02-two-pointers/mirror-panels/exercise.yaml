title: Panels that mirror
section: Two pointers
pattern: Two pointers
difficulty: medium
concepts: [two-pointers]
prerequisites: [lists, while-loops]
languages: [python, cpp]
signature: "mirror(boards: list[int]) -> list[long]"
cases:
  - requirement: Makes as many panels as possible
    visible:
      - {args: [[1, 2, 5, 4, 3]], expect: [3, 9, 3]}
    hidden:
      - {args: [[4, 1, 1, 2, 3, 1]], expect: [4, 2, 2, 4]}
      - {args: [[1, 1, 1, 2, 7, 1, 1, 3]], expect: [3, 2, 7, 2, 3]}
  - requirement: Glues nothing if the row mirrors already
    visible:
      - {args: [[2, 6, 6, 2]], expect: [2, 6, 6, 2]}
    hidden:
      - {args: [[3, 1, 3]], expect: [3, 1, 3]}
  - requirement: Makes one panel when nothing else works
    visible:
      - {args: [[1, 2, 4]], expect: [7]}
    hidden:
      - {args: [[1000000000, 999999999, 999999997]], expect: [2999999996]}
  - requirement: Handles one board or none
    hidden:
      - {args: [[8]], expect: [8]}
      - {args: [[]], expect: []}
  - requirement: Is quick enough for 400,000 boards
    hidden:
      - {made_by: wide_wall}
slow: >-
  Your answers are right, but you handle the same boards again and again. Even removing the first
  board of a list moves all the others. Could a position and a running width for each end take the
  place of the gluing?
inputs:
  boards: {length: [0, 400000], each: {range: [1, 1000000000]}}
hints:
  - >-
    The first panel and the last must be equally wide. If the first board is narrower than the last,
    what has to happen to it?
  - Grow a panel at each end. Only the narrower of the two can usefully take another board.
  - >-
    As soon as the two are equal, close both and start afresh. If the boards run out while they
    differ, the two become one middle panel.
steps:
  - >-
    Keep a position at each end of the row, and the width of an unfinished panel at each end, both
    0.
  - >-
    While boards remain, give the narrower panel the next board from its end. If they are equal,
    either will do.
  - Whenever that makes the two equal, record the width and set both back to 0.
  - When the boards run out, whatever is in the two unfinished panels is one middle panel.
  - >-
    Return the recorded widths, the middle panel if there is one, and the recorded widths in
    reverse.
mistakes:
  - file: mistakes/loses-last-board.py
    kind: boundary
    hint: >-
      Your panels add up to less than the wall. When your two positions meet, has the board there
      been used?
  - file: mistakes/empty-middle.py
    kind: missing-case
    hint: You return a panel of width 0. Is there always something left for the middle?
  - file: mistakes/right-half-unreversed.py
    kind: wrong-order
    hint: >-
      The right half of your row repeats the left, and does not mirror it. In which order did you
      close the panels on the right?
reflection: Why can it never pay to keep gluing once the two end panels are equally wide?
