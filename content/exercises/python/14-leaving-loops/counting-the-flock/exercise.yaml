title: Counting the flock
section: Leaving a loop early
difficulty: hard
concepts: [control-flow]
prerequisites: [loops, integer-division, boolean-logic]
languages: [python]
cases:
  - requirement: Gives the only number that fits
    visible:
      - {input: "20\n5\n2\n3\n1\n", expect: "Exactly 7\n"}
    hidden:
      - {input: "500\n20\n19\n19\n18\n", expect: "Exactly 379\n"}
  - requirement: Gives the smallest two when several fit
    visible:
      - {input: "100\n5\n2\n3\n1\n", expect: "Maybe 7, maybe 22\n"}
    hidden:
      - {input: "1000\n4\n1\n6\n1\n", expect: "Maybe 1, maybe 13\n"}
  - requirement: Says so when no number fits
    visible:
      - {input: "6\n5\n2\n3\n1\n", expect: "Impossible\n"}
    hidden:
      - {input: "1000\n4\n1\n6\n2\n", expect: "Impossible\n"}
  - requirement: Tries every number from 1 to the most, and no others
    hidden:
      - {input: "1\n2\n1\n3\n1\n", expect: "Exactly 1\n"}
      - {input: "12\n2\n0\n3\n0\n", expect: "Maybe 6, maybe 12\n"}
inputs:
  most: {type: int, range: [1, 1000]}
  size_a: {type: int, range: [2, 20]}
  left_a: {type: int, range: [0, size_a - 1]}
  size_b: {type: int, range: [2, 20]}
  left_b: {type: int, range: [0, size_b - 1]}
input_format: "{most}\n{size_a}\n{left_a}\n{size_b}\n{left_b}\n"
hints:
  - >-
    You need no formula, as a loop can try every size of flock. How would you test whether 22 sheep
    fit both memories?
  - >-
    When you find 7, you cannot print yet, since you do not know whether it is the only one. At what
    moment can the search stop?
  - >-
    Keep two variables, for the first and the second number found. No flock has 0 sheep, so 0 can
    stand for "not found yet". Decide what to print after the loop.
steps:
  - Read the five numbers, and note that no first or second answer has been found.
  - Try each number from 1 to the most. Skip it unless both of its remainders are right.
  - If there is no first answer yet, this is it. Otherwise it is the second, so leave the loop.
  - After the loop, choose the message by whether two answers, one or none were found.
mistakes:
  - file: mistakes/searches-on.py
    kind: break
    hint: >-
      With up to 100 sheep, your second number is 97, the last that fits. What should happen as soon
      as you have two?
  - file: mistakes/one-memory-is-enough.py
    kind: boolean-logic
    hint: >-
      You accept numbers that fit only one of the two memories. How many wrong remainders does it
      take to rule a number out?
  - file: mistakes/misses-the-most.py
    kind: off-by-one
    hint: If there could be at most 12 sheep, there could be 12. Does your range get that far?
reflection: >-
  The numbers 7, 22 and 37 are 15 apart. Where does the 15 come from, and how far apart are the
  answers for groups of 4 and 6?
