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
steps:
  - Draw a table with a column for the purse and a column for the jar, and a row for each line of the program.
  - At an assignment, first work out its right side from the row above.
  - Write that number in the column of the name on the left, and copy the other column down unchanged.
  - At each line that prints, write down the two numbers in that row, in the order in which the line names them, with a space between.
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
