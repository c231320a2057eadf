title: The missing domino
section: Loops inside loops
difficulty: medium
concepts: [nested-loops]
prerequisites: [loops, accumulators, formatting]
languages: [python]
cases:
  - requirement: Lists each domino with enough spots once, in order
    visible:
      - {input: "3\n4\n", expect: "[1|3]\n[2|2]\n[2|3]\n[3|3]\nDominoes: 4\n"}
    hidden:
      - {input: "9\n17\n", expect: "[8|9]\n[9|9]\nDominoes: 2\n"}
      - {input: "2\n2\n", expect: "[0|2]\n[1|1]\n[1|2]\n[2|2]\nDominoes: 4\n"}
  - requirement: Includes halves with no spots
    visible:
      - {input: "1\n0\n", expect: "[0|0]\n[0|1]\n[1|1]\nDominoes: 3\n"}
    hidden:
      - {input: "0\n0\n", expect: "[0|0]\nDominoes: 1\n"}
  - requirement: Counts 0 when no domino has enough spots
    hidden:
      - {input: "6\n13\n", expect: "Dominoes: 0\n"}
inputs:
  highest: {type: int, range: [0, 9]}
  least: {type: int, range: [0, 20]}
input_format: "{highest}\n{least}\n"
hints:
  - First list the whole set, with one loop for each half. A set whose highest number is 2 has six.
  - When the first half has 2 spots, what is the smallest number that the second half may have?
  - >-
    Start the inner range at the outer loop's variable. Print and count under one `if`, which tests
    the two halves added together.
steps:
  - Read the two numbers, and start a count at 0.
  - Let the first half go from 0 to the highest number.
  - For each of those, let the second half go from the first half's number to the highest.
  - If the halves add up to enough, print the domino and add 1 to the count.
  - After both loops, print the count.
mistakes:
  - file: mistakes/both-ways-round.py
    kind: nested-loops
    hint: >-
      You list both `[1|3]` and `[3|1]`. Where could the inner loop start, so that the second number
      is never the smaller?
  - file: mistakes/no-doubles.py
    kind: off-by-one
    hint: >-
      `[2|2]` and `[3|3]` are not in your list. A team cannot play itself, but can a domino's two
      halves be equal?
  - file: mistakes/count-starts-again.py
    kind: wrong-block
    hint: >-
      Your list is right, but the count is never more than 1. How many times is it set to 0?
reflection: >-
  A set up to 6 has 28 dominoes. How many passes does your inner loop make for each first half, and
  how do those add up to 28?
