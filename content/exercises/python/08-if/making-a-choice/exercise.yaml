title: Choosing with if
kind: predict
section: Choosing with if
difficulty: easy
concepts: [conditions]
prerequisites: [arithmetic]
languages: [python]
expect: "checked\n11\n"
hints:
  - Is 10 greater than 10?
  - Two lines are indented under the first `if`. Does `print("checked")` belong to it too?
  - Once the block under `if fuel == 10` has run, does Python go on into the `else`?
steps:
  - Keep a note of the fuel.
  - At each if, answer its question with the fuel as it is at that moment.
  - >-
    Follow the indented block if the answer is true. Otherwise skip all of it, and follow the else
    block if there is one.
  - Carry on with the next line that is not indented.
mistakes:
  - file: mistakes/ten-is-greater.txt
    kind: boundary
    hint: >-
      You have `plenty`, so you took `fuel > 10` to be true. What is the difference between `>` and
      `>=`?
  - file: mistakes/skips-too-much.txt
    kind: wrong-block
    hint: You left out `checked`. Is that line indented under the `if`?
references:
  - https://docs.python.org/3/tutorial/controlflow.html#if-statements
reflection: What would the program print if `fuel` started at 15? Follow both conditions with care.
