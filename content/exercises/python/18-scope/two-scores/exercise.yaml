title: Where names live
kind: predict
section: Where names live
difficulty: easy
concepts: [scope]
prerequisites: [functions, variables]
languages: [python]
expect: "5\n5 25\n"
hints:
  - Draw one box for the `score` outside the function, and a new box for the `score` of each call.
  - The first call of `add_bonus` returns a number. Does anything store it?
  - In the line that sets `best`, the inner call runs first. What does it hand to the outer one?
steps:
  - Keep a list of the variables outside the function, with their values.
  - At each call, start a separate list, and copy the argument's value into the parameter.
  - Follow the body using only that separate list, note what is returned, and cross the list out.
  - Change an outer variable only where a line outside the function gives it a value.
mistakes:
  - file: mistakes/outer-score-changes.txt
    kind: scope
    hint: >-
      Your outer `score` grows with every call. Which `score` does the line inside `add_bonus`
      change?
  - file: mistakes/one-bonus-only.txt
    kind: missing-step
    hint: >-
      Your `best` has had one bonus. How many calls are there on its line, and what does the outer
      one start from?
references:
  - https://docs.python.org/3/tutorial/controlflow.html#defining-functions
reflection: What is the smallest change that would make the first call raise the outer `score`?
