title: Hide the booking code
section: Pieces of text
difficulty: medium
concepts: [strings]
prerequisites: [variables, arithmetic]
languages: [python]
cases:
  - requirement: Shows the first character and the last three
    visible:
      - {input: "KT4829XB\n", expect: "K****9XB\n"}
    hidden:
      - {input: "004500\n", expect: "0**500\n"}
      - {input: "ABABABA\n", expect: "A***ABA\n"}
  - requirement: Keeps the length of the code
    visible:
      - {input: "70315\n", expect: "7*315\n"}
    hidden:
      - {input: "Q1W2E3R4T5Y6U7I8O9P0\n", expect: "Q****************9P0\n"}
  - requirement: Hides nothing in a code of four characters
    visible:
      - {input: "AB12\n", expect: "AB12\n"}
    hidden:
      - {input: "0970\n", expect: "0970\n"}
inputs:
  code: {type: str, length: [4, 20], alphabet: "ABKTX0123456789"}
input_format: "{code}\n"
hints:
  - >-
    Split `K****9XB` into three pieces. Which of them come from the code, and which do you have to
    make?
  - Codes differ in length, so find the last three characters by counting from the end.
  - >-
    Four characters always stay visible. How many stars does that leave for a code of `len(code)`
    characters?
steps:
  - Read the code, and keep it as text.
  - Subtract 4 from its length to get the number of stars.
  - Join the first character, that many stars, and a slice of the last three characters.
  - Print the result.
mistakes:
  - file: mistakes/one-character-for-three.py
    kind: slicing
    hint: >-
      Only one character follows your stars. `code[-3]` is a single character. What makes it a slice
      that goes on to the end?
  - file: mistakes/one-star-too-many.py
    kind: off-by-one
    hint: >-
      Your result is one character longer than the code. How many characters stay visible in all?
reflection: Some codes are all digits. What would go wrong with `004500` if you read it with `int`?
