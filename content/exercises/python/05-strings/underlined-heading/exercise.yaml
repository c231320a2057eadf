title: Underline a heading
section: Pieces of text
difficulty: easy
concepts: [strings]
prerequisites: [variables]
languages: [python]
cases:
  - requirement: Makes the line as long as the heading
    visible:
      - {input: "Notes\n", expect: "Notes\n=====\n"}
    hidden:
      - {input: "A\n", expect: "A\n=\n"}
      - input: "All you ever wanted to know, again\n"
        expect: "All you ever wanted to know, again\n==================================\n"
  - requirement: Underlines spaces, digits and signs too
    visible:
      - {input: "Chapter One\n", expect: "Chapter One\n===========\n"}
    hidden:
      - {input: "2048\n", expect: "2048\n====\n"}
      - {input: "What next?\n", expect: "What next?\n==========\n"}
inputs:
  heading: {type: str, length: [1, 40], alphabet: "abeNost12?"}
input_format: "{heading}\n"
hints:
  - >-
    `Notes` needs 5 signs under it, and `Chapter One` needs 11. How can your program find that
    number?
  - You do not have to type the signs out. What does `"=" * 5` give?
  - Print the heading. Then repeat `"="`, with the length of the heading in place of the 5.
steps:
  - Read the heading into a variable, and print it.
  - Find how many characters it has.
  - Print an equals sign repeated that many times.
mistakes:
  - file: mistakes/measures-the-name.py
    kind: wrong-variable
    hint: >-
      Your line always has 7 signs, as the word `heading` has 7 letters. Are you measuring the
      variable, or its name in quotes?
  - file: mistakes/one-sign-short.py
    kind: off-by-one
    hint: >-
      Your line is one sign too short. The last index is one less than the length, but which of the
      two counts the characters?
reflection: >-
  What would you change to underline with `-=-=-=` instead? What goes wrong when the length is odd?
