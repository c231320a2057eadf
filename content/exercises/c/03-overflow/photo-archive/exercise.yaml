title: The photo archive
section: When numbers do not fit
difficulty: easy
concepts: [overflow]
prerequisites: [types]
languages: [c]
cases:
  - requirement: Adds up an archive too large for an int
    visible:
      - {input: "900 4000000 512\n", expect: "3600000512 bytes\n"}
    hidden:
      - {input: "1 2000000000 2000000000\n", expect: "4000000000 bytes\n"}
  - requirement: Adds up a small archive
    visible:
      - {input: "3 200 50\n", expect: "650 bytes\n"}
    hidden:
      - {input: "0 700 9\n", expect: "9 bytes\n"}
  - requirement: Is exact to the last byte
    hidden:
      - {input: "1999999999 1999999997 2\n", expect: "3999999992000000005 bytes\n"}
inputs:
  photos: {type: int, range: [0, 2000000000]}
  photo_bytes: {type: int, range: [0, 2000000000]}
  index_bytes: {type: int, range: [0, 2000000000]}
input_format: "{photos} {photo_bytes} {index_bytes}\n"
hints:
  - Each number fits into an `int`. How large can their product be?
  - A `long long` can hold the total. In which type is the multiplication itself done?
  - Cast one of the two factors to `long long`, and print the total with `%lld`.
steps:
  - Convert the number of photos to the wider whole type.
  - Multiply that by the size of a photo, and add the size of the index.
  - Keep the result in the wider type, and print it with the marker for that type.
mistakes:
  - file: mistakes/widens-too-late.c
    kind: overflow
    hint: >-
      The product overflows before it reaches your variable. What are the types of the two numbers
      that you multiply?
  - file: mistakes/uses-a-double.c
    kind: floats
    hint: >-
      Your largest total is wrong in its last digits. A `double` keeps only about 16. Which type
      keeps them all?
reflection: Why does the addition need no cast of its own?
