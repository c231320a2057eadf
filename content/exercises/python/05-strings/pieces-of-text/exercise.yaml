title: Pieces of text
kind: predict
section: Pieces of text
difficulty: easy
concepts: [strings]
prerequisites: [variables]
languages: [python]
expect: "o\non\nkey\nmm 6\n"
hints:
  - Which index goes under the `m` of `monkey`?
  - >-
    `word[1:3]` stops just before index 3. How many letters does that leave in it?
  - Index -1 is the `y`. Count back to -3, and take everything from there to the end.
steps:
  - Write the word out. Number its letters from 0 at the left, and from -1 at the right.
  - For a single index, copy the letter with that number.
  - >-
    For a slice, copy from the first index up to the second, but leave out the letter at the second.
    With no second index, go on to the end.
  - For the last line, repeat the letter, then add a space and the number of letters in the word.
mistakes:
  - file: mistakes/counts-from-one.txt
    kind: off-by-one
    hint: You have `m` for `word[1]`. How many characters come before the one at index 1?
  - file: mistakes/includes-the-stop.txt
    kind: slicing
    hint: >-
      Your second line has three letters. Does a slice include the character at its second index?
references:
  - https://docs.python.org/3/library/stdtypes.html#common-sequence-operations
reflection: How can you tell the length of a slice such as `word[1:3]` from its two numbers alone?
