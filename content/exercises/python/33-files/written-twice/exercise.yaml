title: Reading and writing files
kind: predict
section: Reading and writing files
difficulty: easy
concepts: [files]
prerequisites: [strings, loops]
languages: [python]
expect: "fig\npineapple\n"
hints:
  - >-
    Draw the file as a box of characters, with every `\n` written out, and update it after each
    line.
  - >-
    The second `open` has the mode `"w"`. What is in the box just after it, before `fig` is written?
  - Look at the end of `"pine"`. Where does the next character that is written go?
steps:
  - Draw an empty box for the file.
  - At each opening, look at the mode, and decide whether the box is emptied or kept.
  - At each write, add exactly the characters in the quotes to the end of the box.
  - >-
    For the last loop, cut what is in the box after each line end, and write one piece on each line.
mistakes:
  - file: mistakes/keeps-old-text.txt
    kind: overwritten-value
    hint: You have kept `plum`. What does opening a file with `"w"` do to the text that is in it?
  - file: mistakes/write-ends-line.txt
    kind: files
    hint: >-
      You have put `pine` on a line of its own. `print` would end the line there, but does `write`?
references:
  - https://docs.python.org/3/tutorial/inputoutput.html#reading-and-writing-files
reflection: >-
  Which two small changes would make the program print all four words, each on its own line?
