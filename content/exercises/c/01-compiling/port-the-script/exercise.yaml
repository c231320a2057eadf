title: From Python to C
section: Compile, then run
difficulty: hard
concepts: [compiling]
languages: [c]
cases:
  - requirement: Prints what the script prints
    visible:
      - {input: "3 8\n", expect: "Plan 03x08\nNext 08x11\nSquare: 121 tiles\n"}
    hidden:
      - {input: "12 30\n", expect: "Plan 12x30\nNext 30x42\nSquare: 1764 tiles\n"}
      - {input: "40 7\n", expect: "Plan 40x07\nNext 07x47\nSquare: 2209 tiles\n"}
  - requirement: Pads short numbers, and leaves long ones whole
    hidden:
      - {input: "1 1\n", expect: "Plan 01x01\nNext 01x02\nSquare: 4 tiles\n"}
      - {input: "99 99\n", expect: "Plan 99x99\nNext 99x198\nSquare: 39204 tiles\n"}
inputs:
  first: {type: int, range: [1, 99]}
  second: {type: int, range: [1, 99]}
input_format: "{first} {second}\n"
hints:
  - >-
    Translate one line at a time. In the third line, which values does Python use on the right: the
    old ones or the new?
  - >-
    If you change one variable first, its old value is gone before the sum needs it. Where could you
    keep the sum?
  - >-
    Store the sum in a third variable before you change either. Square a number by multiplying it by
    itself.
steps:
  - Read the two numbers, and print the first line with both padded to two digits.
  - Keep their sum in a third variable.
  - Give the first variable the value of the second, and then give the second the sum.
  - Print the second line, and then the second variable times itself, with spaces around it.
mistakes:
  - file: mistakes/old-value-lost.c
    kind: overwritten-value
    hint: >-
      For 3 and 8 your next floor is 8 by 16. When you add the two sides, does the first still hold
      3?
  - file: mistakes/caret-for-power.c
    kind: operator
    hint: >-
      Your square is far too small. In C, as in Python, `^` works on bits and is not a power. How
      else can you square a number?
reflection: Could you update the two sides without a third variable? Would it be as easy to read?
