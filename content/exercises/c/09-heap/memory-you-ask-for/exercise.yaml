title: Memory on the heap
kind: predict
section: Memory on the heap
difficulty: easy
concepts: [memory]
prerequisites: [pointers, c-strings]
languages: [c]
expect: "7 7 3\n13 7 13\n"
hints:
  - Draw a new box each time that `malloc` runs. How many are there?
  - >-
    `b = a` copies an address. `boxed(*a)` copies a number into a new block.
  - >-
    `a = c` moves one arrow. The first block is still there. Which pointer still leads to it?
steps:
  - Draw one box for each block that is reserved, and an arrow for each pointer.
  - When a pointer is assigned to, move its arrow and leave the boxes alone.
  - When a value is changed through a pointer, change that box, whichever other arrows lead to it.
mistakes:
  - file: mistakes/pointer-copies-the-block.txt
    kind: shared-data
    hint: You give `b` a block of its own. Does `int *b = a` call `malloc`?
  - file: mistakes/one-block-for-all.txt
    kind: memory
    hint: You let `c` share the block of `a` from the start. What does each call of `boxed` reserve?
reflection: Which two faults would there be if the program ended by freeing `a` and `c` instead?
