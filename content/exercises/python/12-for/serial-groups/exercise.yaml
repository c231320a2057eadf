title: A serial number in groups
section: Repeating with for
difficulty: hard
concepts: [loops]
prerequisites: [strings, integer-division, boolean-logic]
languages: [python]
cases:
  - requirement: Counts the groups from the right
    visible:
      - {input: "48207159\n3\n", expect: "48-207-159\n"}
    hidden:
      - {input: "123456789\n4\n", expect: "1-2345-6789\n"}
      - {input: "7777777\n5\n", expect: "77-77777\n"}
  - requirement: Puts no hyphen at either end
    visible:
      - {input: "007315\n2\n", expect: "00-73-15\n"}
    hidden:
      - {input: "905\n1\n", expect: "9-0-5\n"}
      - {input: "381\n3\n", expect: "381\n"}
  - requirement: Leaves a number that is shorter than a group as it is
    visible:
      - {input: "62\n4\n", expect: "62\n"}
inputs:
  serial: {type: str, length: [1, 30], alphabet: "0123456789"}
  size: {type: int, range: [1, 9]}
input_format: "{serial}\n{size}\n"
hints:
  - >-
    Start with a loop over the indexes that prints the digits one by one on the same line. Then each
    pass only has to decide whether a hyphen comes first.
  - >-
    In `48-207-159`, count the digits to the right of each hyphen. What have those counts to do with
    the size, 3?
  - >-
    At index `i`, there are `len(serial) - i` digits still to print. A hyphen is due when the size
    fits into that exactly, except at one index.
steps:
  - Read the serial number as text, and the size as a whole number.
  - Go through the indexes. At each, work out how many digits are left, including this one.
  - >-
    If that leaves no remainder when divided by the size, and this is not the first digit, print a
    hyphen and stay on the line.
  - Print the digit and stay on the line. Finish the line after the loop.
mistakes:
  - file: mistakes/groups-from-the-left.py
    kind: wrong-condition
    hint: >-
      You print `482-071-59`, with the short group last. Does a hyphen depend on how many digits
      come before it, or after it?
  - file: mistakes/hyphen-in-front.py
    kind: missing-case
    hint: >-
      When every group is full, your line starts with a hyphen. Before which digit should there
      never be one?
reflection: >-
  How could you print a whole group in each pass, with a slice and a range that has a step? What
  would you do about the first group?
