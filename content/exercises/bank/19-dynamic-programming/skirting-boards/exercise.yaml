title: No joints behind the sockets
section: Dynamic programming
pattern: Dynamic programming
difficulty: easy
concepts: [dynamic-programming]
prerequisites: [lists, integer-division]
languages: [python, cpp]
signature: "count_layouts(wall: int, lengths: list[int], sockets: list[int]) -> int"
cases:
  - requirement: Counts the layouts in every order
    visible:
      - {args: [4, [1, 2], []], expect: 5}
    hidden:
      - {args: [9, [5, 2, 3], []], expect: 8}
      - {args: [2, [2], []], expect: 1}
  - requirement: Puts no joint at a socket
    visible:
      - {args: [4, [1, 2], [2]], expect: 1}
    hidden:
      - {args: [7, [1, 3], [6, 1]], expect: 1}
      - {args: [5, [5, 1], [1, 2, 3, 4]], expect: 1}
  - requirement: Gives 0 when no layout fits
    visible:
      - {args: [7, [4, 2], []], expect: 0}
    hidden:
      - {args: [5, [1, 2], [2, 3]], expect: 0}
      - {args: [3, [100], []], expect: 0}
  - requirement: Gives the remainder for a long wall, quickly enough
    hidden:
      - {made_by: long_gallery, expect: 937288010}
slow: >-
  Your answers are right, but you build the layouts one by one. Many of them have a joint at the
  same distance: does it matter how they got there?
inputs:
  wall: {range: [2, 20000]}
  lengths: {length: [1, 10], each: {range: [1, 100]}, distinct: true}
  sockets: {length: [0, wall - 1], each: {range: [1, wall - 1]}, distinct: true}
hints:
  - >-
    Sort the layouts by their last board. If that board is 2 long, what do the boards before it
    fill?
  - >-
    For each distance, count the layouts that end exactly there. What is that count at distance 0,
    and at a socket?
  - >-
    Fill the counts from left to right. Each is the sum of the counts one board back, for every
    board that fits. Take the remainder each time.
steps:
  - Keep a count for every distance from 0 to the end of the wall. It is 1 at distance 0.
  - Go through the distances from left to right, leaving the count at 0 wherever there is a socket.
  - >-
    Elsewhere, add up the counts that lie one board back, for each length that fits, and keep the
    remainder.
  - Return the count at the end of the wall.
mistakes:
  - file: mistakes/order-does-not-count.py
    kind: wrong-order
    hint: >-
      You count 1+1+2 and 2+1+1 as one layout. With the lengths in your outer loop, can a short
      board ever follow a long one?
  - file: mistakes/no-empty-layout.py
    kind: start-value
    hint: >-
      Your count is always 0. A first board follows a layout of no boards: how many of those are
      there?
  - file: mistakes/looks-before-the-wall.py
    kind: negative-index
    hint: >-
      You try boards that are longer than the distance that they should fill. Which entry is `end -
      length` then?
reflection: How much of your table do you need to keep at any one time?
