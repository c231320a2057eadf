title: Stack
kind: predict
section: Stack
pattern: Stack
difficulty: easy
concepts: [stacks]
prerequisites: [lists, aliasing]
languages: [python]
expect: "b\nd\nc\nae\n"
hints:
  - Draw the list after each key.
  - From which end of a list does `pop()` take, when it is given no position?
  - When two `<` come in a row, the second takes what the first uncovered.
steps:
  - Start with an empty row of letters.
  - For a letter, write it at the right end of the row.
  - For a backspace, cross out the letter at the right end, and write it on a line of the output.
  - At the end, read the remaining letters from left to right.
mistakes:
  - file: mistakes/pops-the-oldest.txt
    kind: stacks
    hint: You take out the letter that has waited longest. Which end does `pop()` take from?
  - file: mistakes/joins-from-the-top.txt
    kind: wrong-order
    hint: Your last line starts at the top of the stack. In which order does `join` read a list?
references:
  - https://docs.python.org/3/tutorial/datastructures.html#using-lists-as-stacks
reflection: Which keys would make this program fail, and what should a backspace do there?
