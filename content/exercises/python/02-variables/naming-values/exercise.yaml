title: Variables and input
kind: predict
section: Variables and input
difficulty: easy
concepts: [variables]
prerequisites: [printing]
languages: [python]
expect: "3 20\ncolour bluebell\n"
hints:
  - What is `boxes` at the moment when Python works out `pens`?
  - The third line has only `boxes` on the left of its `=`. Can it change `pens`?
  - >-
    In the last line, one `colour` is in quotes and one is not. The comma adds a space. Does the
    `+`?
steps:
  - Go down the program, and keep a note of each variable's value.
  - >-
    At a line with an equals sign, work out the right side from your notes. Change only the name on
    the left.
  - At a print, copy text in quotes as it is, and replace each name outside quotes with its value.
  - Put a space for each comma, and none where a plus joins two pieces of text.
mistakes:
  - file: mistakes/pens-follow-boxes.txt
    kind: variables
    hint: >-
      You have 30 pens, as if `pens` were worked out again when `boxes` changes. How many times does
      the second line run?
  - file: mistakes/plus-adds-space.txt
    kind: stray-whitespace
    hint: >-
      You have a space between `blue` and `bell`. Is there a comma between them in the program, or a
      space inside the quotes?
reflection: Which two lines would you swap to make the program print 30 for the pens?
