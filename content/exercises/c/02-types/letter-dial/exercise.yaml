title: The letter dial
section: Every variable has a type
difficulty: medium
concepts: [types]
prerequisites: [compiling]
languages: [c]
cases:
  - requirement: Turns forwards
    visible:
      - {input: "2\n", expect: "C\n"}
      - {input: "27\n", expect: "B\n"}
    hidden:
      - {input: "25\n", expect: "Z\n"}
      - {input: "26\n", expect: "A\n"}
      - {input: "1000\n", expect: "M\n"}
  - requirement: Turns backwards
    visible:
      - {input: "-1\n", expect: "Z\n"}
    hidden:
      - {input: "-25\n", expect: "B\n"}
      - {input: "-27\n", expect: "Z\n"}
      - {input: "-1000\n", expect: "O\n"}
  - requirement: Stays at A after whole turns
    hidden:
      - {input: "0\n", expect: "A\n"}
      - {input: "-52\n", expect: "A\n"}
inputs:
  clicks: {type: int, range: [-1000, 1000]}
input_format: "{clicks}\n"
hints:
  - Find the dial's place first, from 0 for A to 25 for Z. How does a place become a letter?
  - In Python, `-1 % 26` is 25. What is it in C?
  - >-
    If the remainder is negative, one more whole turn brings it into range. Then add it to `'A'`,
    and print with `%c`.
steps:
  - Take the remainder of the clicks after dividing by the number of letters.
  - If that is negative, add the number of letters once.
  - Add the result to the first letter, and print it as a character.
mistakes:
  - file: mistakes/negative-remainder.c
    kind: remainder
    hint: >-
      One click backwards gives `@`, the character before A. What sign does the remainder of a
      negative number have in C?
  - file: mistakes/tests-the-clicks.c
    kind: boundary
    hint: >-
      Two whole turns backwards take your dial past Z. The clicks are negative then, but is the
      remainder?
reflection: Can you find the place in one expression, with two remainders and no `if`?
