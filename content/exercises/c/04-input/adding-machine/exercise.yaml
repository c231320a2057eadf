title: The adding machine
section: Reading input
difficulty: medium
concepts: [input]
prerequisites: [types, overflow]
languages: [c]
cases:
  - requirement: Follows every instruction on the tape
    visible:
      - {input: "+ 20\n- 5\n= 7\n+ 1\n", expect: "20\n15\n7\n8\n"}
    hidden:
      - {input: "= 1000\n= 0\n+ 0\n+ 3\n", expect: "1000\n0\n0\n3\n"}
      - {input: "- 4\n- 6\n+ 2\n", expect: "-4\n-10\n-8\n"}
  - requirement: Follows a single instruction
    visible:
      - {input: "+ 9\n", expect: "9\n"}
    hidden:
      - {input: "- 1000\n", expect: "-1000\n"}
inputs:
  tape:
    type: "list[tuple[str, int]]"
    length: [1, 20]
    each: {each: [{one_of: ["+", "-", "="]}, {range: [0, 1000]}]}
input_format: "{tape}\n"
hints:
  - One `scanf` can read both the sign and the number. What does it return when it has both?
  - After the first number, what is the very next character of the input?
  - >-
    Start the format with a space, so that `%c` does not take the end of the previous line. Compare
    the sign with characters in single quotes.
steps:
  - Start the value at 0.
  - Skip any blanks, and read a character and a number. Go on for as long as both were stored.
  - Add, subtract or replace, according to the character.
  - Print the value inside the loop.
mistakes:
  - file: mistakes/reads-the-line-end.c
    kind: input-format
    hint: >-
      Only the first instruction is followed. The end of its line is still waiting in the input.
      What does your next `%c` take?
  - file: mistakes/expects-one-value.c
    kind: condition
    hint: Your loop never runs. How many values does a successful call of your `scanf` store?
reflection: Why does `%c` need a space before it, when `%d` does not?
