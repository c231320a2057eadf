title: Sets
kind: predict
section: Sets
difficulty: easy
concepts: [sets]
prerequisites: [lists, dictionaries]
languages: [python]
expect: "3 3\n4 2\n{'t'}\n"
hints:
  - Write down the different letters of `banana`. Does adding `b` give you a new one?
  - Draw two overlapping circles, with the letters that are in both sets in the overlap.
  - >-
    `second - first` starts from the letters of `second`. Which of them are left?
steps:
  - Write out each set with every letter once.
  - Follow the add and the discard, remembering that either may have nothing to do.
  - >-
    Sort the letters into three heaps: only in the first set, in both, and only in the second.
  - Read each result from those heaps.
mistakes:
  - file: mistakes/keeps-repeats.txt
    kind: counts-duplicates
    hint: Your `first` has seven letters. How many times can a set hold `a`?
  - file: mistakes/subtracts-backwards.txt
    kind: wrong-order
    hint: >-
      Your last line has `b`, which was never in `second`. Which set does `second - first` start
      from?
references:
  - https://docs.python.org/3/tutorial/datastructures.html#sets
reflection: >-
  Why is `len(first | second)` less than `len(first) + len(second)`, and by exactly how much?
