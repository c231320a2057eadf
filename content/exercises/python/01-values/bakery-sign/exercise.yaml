title: A sign for the bakery
section: Your first program
difficulty: easy
concepts: [printing]
languages: [python]
cases:
  - requirement: Prints the three lines of the sign
    visible:
      - {input: "", expect: "Corner Bakery\nFresh bread every day\nOpen from 7 to 3\n"}
hints:
  - Start with only the first line, `Corner Bakery`. Which instruction shows text on the screen?
  - >-
    The words `Corner Bakery` need quotes round them, and the quotes go inside the brackets of
    `print`.
  - The sign has three lines, so your program needs three lines too, each with a `print` of its own.
steps:
  - On the first line, write the word print in small letters, followed by a pair of brackets.
  - Between the brackets, put the bakery's name in quotes. Run the program to see it.
  - Do the same on a second line for the bread, and on a third for the opening hours.
mistakes:
  - file: mistakes/all-on-one-line.py
    kind: output-format
    hint: >-
      All the words are there, but on one line. Commas keep values on the same line. What starts a
      new one?
  - file: mistakes/small-letter.py
    kind: letter-case
    hint: One letter is different from the sign. Which words of the first line start with a capital?
reflection: What would the sign look like if you swapped the first and last lines of your program?
