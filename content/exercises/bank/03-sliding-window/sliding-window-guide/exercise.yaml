title: Sliding window
kind: predict
section: Sliding window
pattern: Sliding window
difficulty: easy
concepts: [sliding-window]
prerequisites: [two-pointers, hashing]
languages: [python]
expect: "1 2\n2 3\n3 6\n1 5\n2 6\n"
hints:
  - Write the five costs in a row, and bracket the window after each turn.
  - Is a total of exactly 6 greater than 6?
  - When the 5 enters, the total is 11. The `while` tests again after every item that leaves.
steps:
  - Draw a table with columns for the right end, the left end and the total.
  - For each cost, add it to the total.
  - While the total is above the limit, take away the cost at the left end and move that end on.
  - Write down how many items the window holds, and its total.
mistakes:
  - file: mistakes/shrinks-once.txt
    kind: sliding-window
    hint: You print a total of 9. Can the program get past `while total > 6` with that?
  - file: mistakes/shrinks-at-limit.txt
    kind: boundary
    hint: You shrink the window when its total is exactly 6. Is `6 > 6` true?
reflection: >-
  How many times in all does the body of the inner loop run, and what is the most that it could for
  five costs?
