title: Structs
kind: predict
section: Structs
difficulty: easy
concepts: [structs]
prerequisites: [pointers, memory]
languages: [c]
expect: "40 0\n42 1\n40 0\n"
hints:
  - >-
    `meals` is left out of the first values. What does it start as?
  - One function gets a struct, and the other an address. Which of them can reach `carp`?
  - >-
    `twin` was filled in once, when it was declared. Does anything assign to it later?
steps:
  - >-
    Draw each struct as a box with two members. Draw a new box whenever one is assigned or passed
    whole.
  - When an address is passed, draw an arrow to the existing box.
  - Make each change in the box that the function really has.
mistakes:
  - file: mistakes/like-python-objects.txt
    kind: shared-data
    hint: >-
      You treat every fish as the same object, as Python would. What does C do when a struct is
      assigned or passed?
  - file: mistakes/twin-is-an-alias.txt
    kind: shared-data
    hint: Your `twin` grows along with `carp`. Is it a pointer, or a struct of its own?
reflection: How could `feed_once` be made useful without a pointer?
