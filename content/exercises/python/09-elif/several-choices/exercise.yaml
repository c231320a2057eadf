title: More than two choices
kind: predict
section: More than two choices
difficulty: easy
concepts: [branching]
prerequisites: [conditions]
languages: [python]
expect: "bronze\ndone\n"
hints:
  - 95 is at least 50, and also at least 90. How many branches of one chain can run?
  - >-
    `if points >= 70` starts a new chain. Which `if` does the `else` line up with?
  - The inner question, `points == 100`, has no `else` of its own. What happens when it is false?
steps:
  - >-
    Mark each chain. It starts at an if, and takes in every elif and else that lines up with it
    directly after.
  - In each chain, try the conditions from the top and follow only the first that is true.
  - Treat an if inside that branch as a small chain of its own.
  - Go on with the first line after the chain.
mistakes:
  - file: mistakes/best-branch-wins.txt
    kind: overlapping-conditions
    hint: >-
      You chose `gold`, which suits 95 best. Does Python look for the best condition, or stop at the
      first true one?
  - file: mistakes/else-of-inner-if.txt
    kind: wrong-block
    hint: >-
      You have `try again`. Look straight up from the `else`: which `if` starts in the same column,
      and is its condition true?
references:
  - https://docs.python.org/3/tutorial/controlflow.html#if-statements
reflection: >-
  Is there any number of points for which this program prints `gold`? How would you mend it?
