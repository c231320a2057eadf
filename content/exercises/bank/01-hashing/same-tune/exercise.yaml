title: The same tune, higher up
section: Hashing
pattern: Hashing
difficulty: medium
concepts: [hashing]
prerequisites: [counting, tuples]
languages: [python, cpp]
signature: "count_matches(tunes: list[list[int]]) -> long"
cases:
  - requirement: Matches tunes that are shifted up or down
    visible:
      - {args: [[[1, 3, 2], [5, 7, 6], [5, 3, 4]]], expect: 1}
    hidden:
      - {args: [[[127, 0], [126, 127], [0, 1]]], expect: 1}
      - {args: [[[0, 1, 11], [0, 11, 1], [1, 0, 11]]], expect: 0}
  - requirement: Counts every pair once
    visible:
      - {args: [[[4, 6], [0, 2], [4, 6], [9, 11]]], expect: 6}
    hidden:
      - {args: [[[3], [9], [0], [2, 2], [7, 7]]], expect: 4}
  - requirement: Keeps different tunes apart
    hidden:
      - {args: [[[5, 7], [7, 5]]], expect: 0}
      - {args: [[[1, 2], [1, 2, 3], [1, 2, 2]]], expect: 0}
      - {args: [[[2, 4, 9], [3, 6, 10]]], expect: 0}
  - requirement: Handles an empty catalogue
    hidden:
      - {args: [[]], expect: 0}
  - requirement: Is quick enough for 100,000 tunes
    hidden:
      - {made_by: many_shapes, expect: 5000}
      - {made_by: single_notes, expect: 2449965000}
time_limit: 4
slow: >-
  Your answers are right, but you compare each tune with many others. Could you rewrite each tune,
  alone, so that tunes that match come out equal, and can be looked up?
inputs:
  tunes: {length: [0, 100000], each: {length: [1, 8], each: {range: [0, 127]}}}
hints:
  - What do `[1, 3, 2]` and `[5, 7, 6]` have in common that `[5, 3, 4]` lacks?
  - Shift every tune so that it starts on 0. Tunes that match are then equal.
  - >-
    Count the shifted tunes in a dictionary. Each new tune makes a pair with every earlier one that
    has the same key.
steps:
  - Keep a table that counts tunes by their shape, and a total of 0.
  - Work out a tune's shape by subtracting its first note from each of its notes.
  - Add the table's count for that shape to the total.
  - Then raise that count by 1.
  - After the last tune, return the total.
mistakes:
  - file: mistakes/drops-direction.py
    kind: hashing
    hint: You match `[5, 7]` with `[7, 5]`. Does your key tell a step up from a step down?
  - file: mistakes/counts-repeats.py
    kind: counts-duplicates
    hint: >-
      Four tunes that all match give you 3, and not 6. With how many earlier tunes does the fourth
      make a pair?
  - file: mistakes/sorts-the-notes.py
    kind: wrong-order
    hint: >-
      Tunes with the same notes in another order match in your answer. Does your key keep the order
      in which they are played?
reflection: >-
  The steps from each note to the next would also serve as a key. Why do both keys sort the tunes
  into the same groups?
