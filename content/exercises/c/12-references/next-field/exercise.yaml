title: One field at a time
section: References
difficulty: medium
concepts: [references]
prerequisites: [streams, pointers]
languages: [cpp]
rubric:
  - must_define: take_field
cases:
  - requirement: Takes the fields off the record in turn
    visible:
      - input: "::\noak::ash::elm\n"
        expect: "[oak] leaves [ash::elm]\n[ash] leaves [elm]\n[elm] leaves []\n"
    hidden:
      - input: "-\na-bb-ccc\n"
        expect: "[a] leaves [bb-ccc]\n[bb] leaves [ccc]\n[ccc] leaves []\n"
      - {input: "and\nsaltandpepper\n", expect: "[salt] leaves [pepper]\n[pepper] leaves []\n"}
  - requirement: Returns an empty field between two separators
    visible:
      - input: ":\n:up::down\n"
        expect: "[] leaves [up::down]\n[up] leaves [:down]\n[] leaves [down]\n[down] leaves []\n"
    hidden:
      - {input: "--\n-----x\n", expect: "[] leaves [---x]\n[] leaves [-x]\n[-x] leaves []\n"}
      - {input: "-\nend-\n", expect: "[end] leaves []\n"}
  - requirement: Takes a record with no separator whole
    hidden:
      - {input: "::\none:two\n", expect: "[one:two] leaves []\n"}
inputs:
  separator: {type: str, length: [1, 3], alphabet: "abcdefghijklmnopqrstuvwxyz::::::------"}
  record: {type: str, length: [1, 40], alphabet: "abcdefghijklmnopqrstuvwxyz::::::------"}
input_format: "{separator}\n{record}\n"
hints:
  - >-
    One parameter must change in the caller, and the other is only read. Which kind of reference
    suits each?
  - Find the separator, and copy the field into a string of its own before you change the record.
  - >-
    The new record starts `separator.size()` characters after the match. Treat `std::string::npos`
    separately, and return the field by value.
steps:
  - Take the record by reference, and the separator by constant reference.
  - Search the record for the separator, and copy what comes before it.
  - If there was none, the copy is the whole record, so empty the record.
  - Otherwise replace the record with what follows the separator.
  - Return the copy.
mistakes:
  - file: mistakes/record-is-a-copy.cpp
    kind: argument-unchanged
    hint: You return the first field again and again. Whose `record` does your function shorten?
  - file: mistakes/skips-one-character.cpp
    kind: off-by-one
    hint: >-
      Part of a long separator stays at the front of the record. How many characters must you skip?
reflection: Why must the result be a `std::string`, and not a `std::string &`?
