title: Turn the pegged wheel
section: Bits
pattern: Bits
difficulty: easy
concepts: [bits]
prerequisites: [integer-division]
languages: [python, cpp]
signature: "lowest_reading(slots: int, pegs: long) -> long"
cases:
  - requirement: Finds the lowest reading
    visible:
      - {args: [4, 12], expect: 3}
    hidden:
      - {args: [3, 2], expect: 1}
      - {args: [6, 44], expect: 11}
      - {args: [5, 5], expect: 5}
  - requirement: Carries pegs round the ring
    visible:
      - {args: [5, 17], expect: 3}
    hidden:
      - {args: [7, 83], expect: 29}
      - {args: [6, 9], expect: 9}
  - requirement: Handles full and empty wheels
    visible:
      - {args: [3, 7], expect: 7}
    hidden:
      - {args: [4, 0], expect: 0}
      - {args: [1, 1], expect: 1}
  - requirement: Handles wheels beyond 32 bits
    hidden:
      - {args: [60, 576460786663161857], expect: 50331649}
      - {args: [40, 549755813888], expect: 1}
inputs:
  slots: {range: [1, 60]}
  pegs: {range: [0, 1152921504606846975]}
hints:
  - >-
    After `slots` clicks the wheel is back where it began, so you can try every position. What does
    one click do to the number?
  - >-
    It is a shift to the left, except for the top bit. That bit has to leave the top, and come back
    as bit 0.
  - >-
    `(1 << slots) - 1` is a mask that cuts off what has left the wheel. Shifting the old number
    right by `slots - 1` gives the peg that goes round.
steps:
  - Make a mask with a 1 for every slot. The lowest reading so far is the present one.
  - >-
    For one click, shift the number left by one place, keep only the bits of the mask, and put the
    old top bit in at position 0.
  - Click once for each slot, keeping the lowest reading.
  - Return that reading.
mistakes:
  - file: mistakes/pegs-fall-off.py
    kind: missing-step
    hint: You always get 0. Where should the peg in the last slot go?
  - file: mistakes/ignores-empty-slots.py
    kind: wrong-variable
    hint: >-
      For 6 slots reading 9, you turn `1001`, and not `001001`. Are the empty slots at the top part
      of the ring?
  - file: mistakes/never-cuts-off.py
    kind: bits
    hint: >-
      You always return the first reading, because your number only grows. What removes a bit that
      is shifted beyond the last slot?
reflection: >-
  How could you use this function to tell whether two wheels play the same tune, from different
  starting points?
