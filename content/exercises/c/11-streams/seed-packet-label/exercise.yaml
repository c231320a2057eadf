title: The seed packet
section: Streams and strings in C++
difficulty: easy
concepts: [streams]
prerequisites: [input, c-strings]
languages: [cpp]
cases:
  - requirement: Prints a name of several words
    visible:
      - {input: "40\nsweet pea\n", expect: "40 x sweet pea\n==============\n"}
    hidden:
      - {input: "500\nlove in a  mist\n", expect: "500 x love in a  mist\n=====================\n"}
  - requirement: Fits the row to the label
    visible:
      - {input: "5\nleek\n", expect: "5 x leek\n========\n"}
    hidden:
      - {input: "2\na\n", expect: "2 x a\n=====\n"}
inputs:
  seeds: {type: int, range: [2, 500]}
  plant: {type: str, length: [1, 30], alphabet: "abcdefghijklmnopqrstuvwxyz "}
input_format: "{seeds}\n{plant}\n"
hints:
  - >-
    `>>` stops at a space. Which function reads a whole line?
  - The end of the first line is still in the input after the number. Skip it with `std::ws`.
  - >-
    Build the first line as one string, with `std::to_string` for the number. Its `size()` says how
    many signs to print.
steps:
  - Read the number, and skip the blanks after it.
  - Read the next line whole.
  - Join the number as text, the separator and the name, and print the result.
  - Print one sign for each character of that text, and end the line.
mistakes:
  - file: mistakes/reads-an-empty-line.cpp
    kind: input-format
    hint: Your label has no name. What is left of the first line after `>>` has read the number?
  - file: mistakes/first-word-only.cpp
    kind: input-format
    hint: Only the first word of the name appears. Where does `>>` stop reading?
reflection: What would you have had to decide in advance to write this in C?
