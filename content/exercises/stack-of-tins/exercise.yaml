title: A stack of tins
section: Basics
pattern: Input and output
difficulty: easy
concepts: [loops, strings]
prerequisites: [variables]
compare: exact
cases:
  - requirement: Draws each row with one more tin than the row above
    visible:
      - {input: "3\n", expect: "  O\n O O\nO O O\n"}
    hidden:
      - {input: "2\n", expect: " O\nO O\n"}
      - {input: "6\n", expect: "     O\n    O O\n   O O O\n  O O O O\n O O O O O\nO O O O O O\n"}
  - requirement: Draws a single tin with no spaces around it
    visible:
      - {input: "1\n", expect: "O\n"}
  - requirement: Prints nothing for 0 rows
    hidden:
      - {input: "0\n", expect: ""}
inputs:
  rows: {type: int, range: [0, 30]}
input_format: "{rows}\n"
hints:
  - For a stack of 3 rows, make a table of each row's number, the spaces before it and the tins in it.
  - In every row, the spaces in front and the tins add up to the same number. Which number?
  - To avoid a space at the end, think of a row as one tin, followed by some number of copies of a space and a tin.
steps:
  - Read the number of rows, without printing a question.
  - Count the rows from 1 up to and including that number. A row's number is also how many tins it has.
  - Begin each row with as many spaces as there are rows below it.
  - Print one tin, and then a space and a tin for each further tin in the row.
  - End the row with a line break.
mistakes:
  - file: mistakes/space-after-last-tin.py
    kind: stray-whitespace
    hint: The shape is right, but each row ends in a space that you cannot see. How many gaps does a row of 3 tins need?
  - file: mistakes/stops-a-row-early.py
    kind: off-by-one
    hint: The bottom row is missing. With 3 rows, what is the last value that your loop's counter takes?
references:
  - https://docs.python.org/3/library/functions.html#input
  - https://docs.python.org/3/tutorial/controlflow.html#the-range-function
  - https://en.cppreference.com/w/c/io/fscanf
reflection: What is the smallest change to your program that would draw the stack upside down?
