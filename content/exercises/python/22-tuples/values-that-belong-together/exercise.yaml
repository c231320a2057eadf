title: Tuples and unpacking
kind: predict
section: Tuples and unpacking
difficulty: easy
concepts: [tuples]
prerequisites: [lists, functions]
languages: [python]
expect: "5 7\n0 a\n1 b\nx 5\ny 7\n"
hints:
  - On the second line, work out both values on the right before you change `low` or `high`.
  - This `enumerate` is given no start. Which number goes with `a`?
  - >-
    `zip` has three letters but only two numbers. How many pairs can it make?
steps:
  - For an assignment to two names, write the right side as a pair of numbers, using the old values.
  - Only then give the two names their new values.
  - For each loop, list the pairs that it will be handed.
  - Write one line of output for each pair.
mistakes:
  - file: mistakes/one-name-at-a-time.txt
    kind: wrong-order
    hint: >-
      Your `high` is 10, so you added the new `low`. Has `low` changed yet when Python works out
      `low + high`?
  - file: mistakes/counts-from-one.txt
    kind: off-by-one
    hint: You numbered the letters 1 and 2. Where does `enumerate` start when it is not told?
references:
  - https://docs.python.org/3/tutorial/datastructures.html#tuples-and-sequences
reflection: How would you write the second line as separate assignments with the same effect?
