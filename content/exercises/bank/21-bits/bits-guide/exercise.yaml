title: Bits
kind: predict
section: Bits
pattern: Bits
difficulty: easy
concepts: [bits]
prerequisites: [integer-division, sets]
languages: [python]
expect: "2 7 5\n3 12\n6\n"
hints:
  - >-
    Write both numbers in binary, one under the other: 6 is `110` and 3 is `011`.
  - Work column by column. `&` needs two 1s, `|` at least one, and `^` exactly one. Nothing carries.
  - >-
    `>> 1` drops the bit on the right, and `<< 2` puts two 0s there. In the last line, the bits of
    `b` are flipped twice.
steps:
  - Write both numbers in binary, with their columns lined up.
  - For each operator of the first line, work out one column at a time.
  - For a shift, move the whole row, and fill in with zeros.
  - Turn each result back into an ordinary number, by adding the worth of its bits.
mistakes:
  - file: mistakes/adds-for-or.txt
    kind: operator
    hint: >-
      You have 9 for `6 | 3`, which is their sum. Both have the bit worth 2. Does `|` count it
      twice?
  - file: mistakes/shifts-by-multiplying.txt
    kind: bits
    hint: >-
      You have 6 for `3 << 2`. Each place to the left doubles a number. How many places does it
      move?
reflection: For which pairs of numbers do `+`, `|` and `^` all give the same result?
