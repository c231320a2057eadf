title: Streams and strings in C++
kind: predict
section: Streams and strings in C++
difficulty: easy
concepts: [streams]
prerequisites: [input, c-strings]
languages: [cpp]
expect: "green13\n[ apples]\nip\n"
hints:
  - Keep a finger on the text. Where exactly does `>>` stop after it has read a word?
  - >-
    `getline` starts from your finger, skips nothing, and goes to the end of that line.
  - The two numbers of `substr` are where to start, and how many characters to take.
steps:
  - For each read with arrows, skip blanks, and take characters up to the next blank.
  - For a read of a line, take everything from there to the line end.
  - >-
    For a part of a string, count from index 0 to the start, and take as many characters as the
    length says.
  - Print the pieces with nothing between them.
mistakes:
  - file: mistakes/line-loses-its-space.txt
    kind: stray-whitespace
    hint: >-
      Your second line has no space inside its brackets. `>>` stopped just before one. Does
      `getline` skip it?
  - file: mistakes/substr-as-a-slice.txt
    kind: slicing
    hint: You read `substr(1, 2)` as the slice `[1:2]`. What does its second number mean?
reflection: What would `rest` hold if the program had read one more word before it called `getline`?
