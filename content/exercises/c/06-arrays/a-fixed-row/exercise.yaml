title: Arrays
kind: predict
section: Arrays
difficulty: easy
concepts: [arrays]
prerequisites: [pass-by-value]
languages: [c]
expect: "2 2 2\n4 0 3\n"
hints:
  - Draw the five places. What is in the one that has no value in the braces?
  - >-
    `shift` works on the array of `main`, but on its own copy of `count`.
  - Do one round of the loop at a time. When `i` is 2, what does `tins[1]` hold by then?
steps:
  - Write down all five items, filling in any that the braces leave out.
  - Follow the loop one round at a time, and change your row after each assignment.
  - >-
    Decide which changes the caller can see: those to the items, those to the count, or both.
mistakes:
  - file: mistakes/array-is-copied.txt
    kind: shared-data
    hint: You leave the tins as they were. Does a function get a copy of the items of an array?
  - file: mistakes/uses-old-values.txt
    kind: overwritten-value
    hint: >-
      You move the 6 along. But the first round of the loop has already written over it. With what?
reflection: In which direction would the loop have to run, to move each tin one place along?
