title: Strings end with a zero
kind: predict
section: Strings end with a zero
difficulty: easy
concepts: [c-strings]
prerequisites: [arrays]
languages: [c]
expect: "car 3\ncarret\ndo e\n"
hints:
  - Draw the array, with one character in each place and the terminator after the last.
  - Storing a terminator changes one place. Are the letters after it still in the array?
  - >-
    `strcpy` writes two letters and a terminator, and leaves the other places alone.
steps:
  - Write out the places of the array, numbered from 0.
  - For each assignment or copy, change only the places that it writes.
  - To print a string or find its length, go from the start to the first terminator.
mistakes:
  - file: mistakes/rest-is-erased.txt
    kind: c-strings
    hint: >-
      You treat the letters after the terminator as gone. How many places did `word[3] = '\0'`
      change?
  - file: mistakes/terminator-not-copied.txt
    kind: c-strings
    hint: Your last word keeps its old ending. What does `strcpy` write after the two letters?
reflection: Why must `strlen` take longer for a longer string, when `len` in Python does not?
