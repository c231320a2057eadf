title: Greedy
section: Greedy
pattern: Greedy
kind: predict
difficulty: easy
concepts: [greedy]
prerequisites: [sorting, accumulators]
languages: [python]
expect: "10 1\n6 0\n1 4\n5\n"
hints:
  - Follow the code, and leave aside how you would pack the eggs yourself.
  - After the first turn of the loop, how many eggs are left?
  - A size that is too large gives a `taken` of 0. Does anything skip the `print` then?
steps:
  - Draw a table with columns for the size, the boxes taken, the eggs left and the boxes so far.
  - For each size, see how many whole times it goes into the eggs that are left.
  - Take those eggs away, add the boxes on, and write down the size and the boxes taken.
  - After the last size, write down the number of boxes.
mistakes:
  - file: mistakes/finds-the-best.txt
    kind: wrong-greedy-choice
    hint: >-
      You found the best way to pack the eggs. Does the program look ahead before it takes a box of
      10?
  - file: mistakes/skips-unused-size.txt
    kind: tracing
    hint: You have no line for the boxes of 6. Does the `print` depend on whether any were taken?
reflection: Four boxes would have been enough. Which choice of the program ruled that out?
