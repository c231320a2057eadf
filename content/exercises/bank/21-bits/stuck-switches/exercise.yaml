title: Switches that never moved
section: Bits
pattern: Bits
difficulty: easy
concepts: [bits]
prerequisites: [lists]
languages: [python, cpp]
signature: "never_moved(switches: int, readings: list[int]) -> list[int]"
cases:
  - requirement: Finds switches that are always on or always off
    visible:
      - {args: [4, [5, 7, 4]], expect: [2, 3]}
    hidden:
      - {args: [3, [1, 2, 4]], expect: []}
      - {args: [5, [19, 26]], expect: [1, 2, 4]}
      - {args: [30, [1073741823, 536870912]], expect: [29]}
  - requirement: Notices a switch that moves and moves back
    visible:
      - {args: [2, [0, 1, 0]], expect: [1]}
    hidden:
      - {args: [3, [7, 3, 3, 7]], expect: [0, 1]}
      - {args: [2, [0, 1, 1]], expect: [1]}
  - requirement: Reports exactly the switches of the panel
    visible:
      - {args: [2, [1, 13]], expect: [0, 1]}
    hidden:
      - {args: [4, [0]], expect: [0, 1, 2, 3]}
      - {args: [1, [6, 6]], expect: [0]}
inputs:
  switches: {range: [1, 30]}
  readings: {length: [1, 1000], each: {range: [0, 1073741823]}}
hints:
  - >-
    A switch has moved if some reading disagrees with the first about it. Which operator shows where
    two numbers differ?
  - >-
    `reading ^ first` has a 1 for each switch that differs. Gather those from all the readings, in a
    way that never turns a 1 back into a 0.
  - >-
    Combine the differences with `|`. Then read bits 0 to `switches - 1` of the result, and keep the
    positions that hold 0.
steps:
  - Start with a mask of moved switches that is 0.
  - >-
    For each reading, find the bits in which it differs from the first, and turn those on in the
    mask.
  - Go through the switches in order, and list each whose bit in the mask is off.
mistakes:
  - file: mistakes/always-on-only.py
    kind: missing-case
    hint: >-
      You find the switches that are always on, but not those that are always off. Has one of those
      moved?
  - file: mistakes/changes-cancel.py
    kind: operator
    hint: >-
      A switch that differs in two readings looks unmoved to you. What does `^` do to a bit that you
      have already turned on?
  - file: mistakes/counts-from-the-left.py
    kind: wrong-order
    hint: >-
      Your switches are numbered from the wrong end. Which switch does the bit worth 1 belong to?
reflection: >-
  How could you get the same mask from the `&` of all the readings and the `|` of them all?
