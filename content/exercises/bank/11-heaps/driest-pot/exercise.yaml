title: Water the driest pot
section: Heaps
pattern: Heaps
difficulty: easy
concepts: [heaps]
prerequisites: [tuples]
languages: [python, cpp]
signature: "water(pots: list[int], jugs: list[int]) -> list[int]"
time_limit: 4
cases:
  - requirement: Chooses the driest pot each time
    visible:
      - {args: [[5, 1, 3], [6, 1, 4]], expect: [5, 7, 8]}
    hidden:
      - {args: [[9, 7, 5, 3, 1], [3, 3, 3, 3]], expect: [9, 7, 8, 6, 7]}
      - {args: [[100, 0], [1, 2, 3]], expect: [100, 6]}
  - requirement: Takes the lowest index among equals
    visible:
      - {args: [[2, 2], [1, 5]], expect: [3, 7]}
    hidden:
      - {args: [[4, 1], [3, 10]], expect: [14, 4]}
      - {args: [[1, 4], [3, 10]], expect: [14, 4]}
  - requirement: Handles no jugs, and one pot
    visible:
      - {args: [[8, 0], []], expect: [8, 0]}
    hidden:
      - {args: [[0], [1000, 1]], expect: [1001]}
  - requirement: Is quick enough for 100,000 pots
    hidden:
      - {made_by: long_shelf}
slow: >-
  Your answers are right, but you search or sort the whole shelf for every jug. Only one pot has
  changed since the last.
inputs:
  pots: {length: [1, 100000], each: {range: [0, 1000000]}}
  jugs: {length: [0, 100000], each: {range: [1, 1000]}}
hints:
  - Each jug changes one pot, and then you need the driest again. Which structure keeps that ready?
  - >-
    A heap of levels alone forgets which pot is which. What could you store with each level that
    also settles ties?
  - >-
    Keep pairs of level and index. Take out the top pair, add the jug, and put it back. The indexes
    say where each level belongs in the result.
steps:
  - >-
    Make a heap with a pair for each pot: its level first, then its index.
  - For each jug, take out the smallest pair.
  - Add the jug to that pot's level, and put the new pair in the heap.
  - Return the levels in the order of their indexes.
mistakes:
  - file: mistakes/returns-heap-order.py
    kind: wrong-order
    hint: >-
      Your amounts are right, but they are in the wrong pots. Is the order of the heap the order of
      the shelf?
  - file: mistakes/forgets-to-heapify.py
    kind: missing-step
    hint: Your first jug always goes into pot 0. Is a list a heap before anything has arranged it?
  - file: mistakes/sorts-once.py
    kind: assumes-sorted
    hint: >-
      You sort the pots once, and then take them in turn. Could the pot that you have just watered
      still be the driest?
reflection: What would you store in the heap if ties went to the highest index?
