title: Always shut the gate
section: Ownership
difficulty: easy
concepts: [ownership]
prerequisites: [constructors, memory]
languages: [cpp]
cases:
  - requirement: Shuts the gates in reverse order
    visible:
      - input: "4 0\n"
        expect: |
          Open field
          Open pen
          Pen 4
          Shut pen
          Shut field
          Open field
          No sheep
          Shut field
    hidden:
      - input: "1 10\n"
        expect: |
          Open field
          Open pen
          Pen 1
          Shut pen
          Shut field
          Open field
          Open pen
          Pen 10
          Shut pen
          Shut field
  - requirement: Shuts the gate after an early return
    visible:
      - {input: "11\n", expect: "Open field\nToo many\nShut field\n"}
    hidden:
      - input: "0 20 0\n"
        expect: |
          Open field
          No sheep
          Shut field
          Open field
          Too many
          Shut field
          Open field
          No sheep
          Shut field
inputs:
  flocks: {type: "list[int]", length: [1, 10], each: {range: [0, 20]}}
input_format: "{flocks}\n"
hints:
  - >-
    `visit` never asks for a gate to be shut. Which method runs without being called?
  - A destructor is written `~Gate()`. It has no parameters, so where will it find the name?
  - Keep a copy of the name in a `std::string` member, and set it in the initialiser list.
steps:
  - Give the class a string member for the name.
  - In the constructor, copy the name into it, and print the line for opening.
  - Add a destructor that prints the line for shutting, with the stored name.
mistakes:
  - file: mistakes/name-not-stored.cpp
    kind: start-value
    hint: >-
      Your gates shut without a name. The constructor prints its parameter, but does it set the
      member?
  - file: mistakes/keeps-a-reference.cpp
    kind: ownership
    hint: >-
      Your gate keeps only a reference to its name. That string is gone once the gate has been made.
      How can the gate own its name?
reflection: How many calls would `visit` need if gates had a `shut` method in place of a destructor?
