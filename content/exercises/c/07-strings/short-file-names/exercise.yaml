title: Names that fit the column
section: Strings end with a zero
difficulty: medium
concepts: [c-strings]
prerequisites: [arrays]
languages: [c]
rubric:
  - must_define: shorten
cases:
  - requirement: Shortens a long name
    visible:
      - {input: "10 holidayphotos.zip\n", expect: "holida~zip\n"}
    hidden:
      - {input: "5 abcdefghij\n", expect: "a~hij\n"}
      - input: "30 abcdefghijklmnopqrstuvwxyzabcdefghij.txt\n"
        expect: "abcdefghijklmnopqrstuvwxyz~txt\n"
  - requirement: Leaves a name that fits
    visible:
      - {input: "10 notes.txt\n", expect: "notes.txt\n"}
    hidden:
      - {input: "9 notes.txt\n", expect: "notes.txt\n"}
      - {input: "5 a\n", expect: "a\n"}
  - requirement: Shortens a name that is one character too long
    hidden:
      - {input: "8 notes.pdf\n", expect: "note~pdf\n"}
inputs:
  width: {type: int, range: [5, 30]}
  name: {type: str, length: [1, 40], alphabet: abcdefghijklmnopqrstuvwxyz.}
input_format: "{width} {name}\n"
hints:
  - Write the indexes under the example. Where does the `~` go, in terms of `width`?
  - >-
    The start of the name is already in place. Copy the last three characters to just after the `~`,
    the leftmost first.
  - The rest of the old name is still in the array. What must you store at index `width`?
steps:
  - Find the length of the name, and stop if it fits.
  - Put the tilde four places before the new end.
  - Copy the last three characters into the three places after it, from left to right.
  - Store a terminator at the new end.
mistakes:
  - file: mistakes/no-new-end.c
    kind: c-strings
    hint: >-
      The rest of the old name still follows your short one. How does `printf` know where a string
      ends?
  - file: mistakes/copies-from-the-right.c
    kind: overwritten-value
    hint: >-
      When the name is only a little too long, its ending comes out as one repeated letter. Do you
      write over a character before you have copied it?
reflection: Why can this function never overflow the array, although it does not know its size?
