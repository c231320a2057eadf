title: A locker's code
section: Combining conditions
difficulty: medium
concepts: [boolean-logic]
prerequisites: [strings, conditions]
languages: [python]
cases:
  - requirement: Accepts a proper code
    visible:
      - {input: "B207\n", expect: "Valid\n"}
    hidden:
      - {input: "F001\n", expect: "Valid\n"}
      - {input: "A900\n", expect: "Valid\n"}
  - requirement: Wants a capital from A to F first
    visible:
      - {input: "b207\n", expect: "Invalid\n"}
    hidden:
      - {input: "G207\n", expect: "Invalid\n"}
  - requirement: Wants three digits, which are not all zero
    hidden:
      - {input: "D1x4\n", expect: "Invalid\n"}
      - {input: "EE44\n", expect: "Invalid\n"}
      - {input: "A000\n", expect: "Invalid\n"}
  - requirement: Refuses a line of the wrong length
    visible:
      - {input: "C12\n", expect: "Invalid\n"}
    hidden:
      - {input: "C1234\n", expect: "Invalid\n"}
      - {input: "\n", expect: "Invalid\n"}
inputs:
  code: {type: str, length: [0, 8], alphabet: "AFGb000127"}
input_format: "{code}\n"
hints:
  - >-
    List everything that must be true of `B207`. There is one thing about its length, one about its
    first character, and two about the rest.
  - >-
    `in` can ask whether the first character is one of `"ABCDEF"`. A slice gives you the other three
    together.
  - >-
    An empty line has no `code[0]`. Which test should stand first among your `and`s, so that Python
    stops before it gets there?
steps:
  - Read the line, and slice off everything after its first character.
  - Ask first whether the line has exactly four characters.
  - >-
    In the same condition, go on to ask whether its first character is one of the six letters,
    whether the rest is all digits, and whether the rest differs from three zeros.
  - Print that it is valid if all four hold, and that it is invalid otherwise.
mistakes:
  - file: mistakes/looks-before-measuring.py
    kind: wrong-order
    hint: >-
      An empty line stops your program with an `IndexError`. What could you check before you ask for
      its first character?
  - file: mistakes/any-capital.py
    kind: wrong-condition
    hint: You accept `G207`. Does being a capital make a letter one of the six that are allowed?
reflection: >-
  `"000" not in code` would also work here. Would it still, if codes had four digits and only `0000`
  were ruled out?
