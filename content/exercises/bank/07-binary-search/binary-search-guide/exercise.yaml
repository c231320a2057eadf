title: Binary search
kind: predict
section: Binary search
pattern: Binary search
difficulty: easy
concepts: [binary-search]
prerequisites: [lists, while-loops]
languages: [python]
expect: "3\n1\n0\nfound 1\n"
hints:
  - >-
    `high` starts at the length of the list, and `//` rounds down.
  - The first position tested holds a 5. Does anything in the loop stop when it finds one?
  - With `low` at 0 and `high` at 1, is the loop over?
steps:
  - Draw a table with columns for the low bound, the high bound and the middle.
  - While the bounds differ, work out the middle and write it down.
  - Look at the size at that position, and move the one bound that the test picks.
  - When the bounds are equal, write the last line.
mistakes:
  - file: mistakes/stops-at-a-match.txt
    kind: early-return
    hint: You stop at the first 5 that is tested. What is the only thing that ends this loop?
  - file: mistakes/skips-last-test.txt
    kind: boundary
    hint: You stop with `low` at 0 and `high` at 1. Is `low < high` false yet?
references:
  - https://docs.python.org/3/library/bisect.html
  - https://en.cppreference.com/w/cpp/algorithm/lower_bound
reflection: Which position would the program find with `>` in place of `>=`?
