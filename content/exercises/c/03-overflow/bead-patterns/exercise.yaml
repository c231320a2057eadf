title: Patterns of beads
section: When numbers do not fit
difficulty: medium
concepts: [overflow]
prerequisites: [types]
languages: [c]
cases:
  - requirement: Pads a small number of patterns
    visible:
      - {input: "3 4\n", expect: "000000081\n"}
    hidden:
      - {input: "7 0\n", expect: "000000001\n"}
      - {input: "1 1000\n", expect: "000000001\n"}
  - requirement: Keeps the last nine digits of a large one
    visible:
      - {input: "2 40\n", expect: "511627776\n"}
    hidden:
      - {input: "1000000000 1\n", expect: "000000000\n"}
      - {input: "999999999 3\n", expect: "999999999\n"}
      - {input: "7 20\n", expect: "297612001\n"}
  - requirement: Copes with a number too large for any type
    visible:
      - {input: "7 100\n", expect: "928060001\n"}
    hidden:
      - {input: "987654321 1000\n", expect: "579120001\n"}
inputs:
  colours: {type: int, range: [1, 1000000000]}
  length: {type: int, range: [0, 1000]}
input_format: "{colours} {length}\n"
hints:
  - >-
    No type can hold the whole number. When you multiply on paper, do the leading digits ever affect
    the last ones?
  - >-
    You can throw away all but the last nine digits after every multiplication. Which remainder does
    that?
  - >-
    Nine digits times 1,000,000,000 is too much for an `int`, but fits a `long long`. Keep your
    running value in one.
steps:
  - Start a running value at 1, in the wider whole type.
  - Once for each place, multiply it by the number of colours.
  - >-
    Straight after each multiplication, keep only its remainder after dividing by a thousand
    million.
  - Print the value, padded to nine digits.
mistakes:
  - file: mistakes/remainder-at-the-end.c
    kind: overflow
    hint: >-
      Your power overflows before you take its last digits. Could you drop the leading digits in
      every round?
  - file: mistakes/product-in-an-int.c
    kind: too-small
    hint: >-
      Nine digits fit into an `int`. Does their product with `colours`, just before you take the
      remainder?
reflection: >-
  What is the largest value that your program ever calculates? How near is it to `LLONG_MAX`?
