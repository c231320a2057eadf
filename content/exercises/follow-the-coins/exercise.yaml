title: Follow the coins
kind: predict
section: Basics
pattern: Tracing
difficulty: easy
concepts: [variables]
expect: "8 5\n8 8\n"
hints:
  - Draw two boxes, `purse` and `jar`, and go down the program one line at a time.
  - A line with `=` changes only the name on its left. Does `purse = purse + 3` change `jar`?
  - After `jar = purse`, the number that `jar` held before is gone. What does the next line copy?
mistakes:
  - file: mistakes/names-stay-linked.txt
    kind: aliasing
    hint: "`jar = purse` copies the number that `purse` holds at that moment. Does a later change to `purse` reach `jar`?"
  - file: mistakes/swaps.txt
    kind: overwritten-value
    hint: The last two assignments look like a swap. What is left of the 5 once `jar = purse` has run?
references:
  - https://docs.python.org/3/tutorial/introduction.html#numbers
reflection: The two lines before the last `print` look like a swap. How could a third variable make them one?
