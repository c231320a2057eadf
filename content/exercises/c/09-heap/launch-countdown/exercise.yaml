title: The countdown
section: Memory on the heap
difficulty: easy
concepts: [memory]
prerequisites: [pointers, c-strings]
languages: [c]
signature: "countdown(start: int) -> list[int]"
rubric:
  - must_call: [malloc, calloc]
cases:
  - requirement: Returns the numbers from the start down to 0
    visible:
      - {args: [3], expect: [3, 2, 1, 0]}
    hidden:
      - {args: [1], expect: [1, 0]}
      - args: [20]
        expect: [20, 19, 18, 17, 16, 15, 14, 13, 12, 11, 10, 9, 8, 7, 6, 5, 4, 3, 2, 1, 0]
  - requirement: Returns one number for a start of 0
    hidden:
      - {args: [0], expect: [0]}
inputs:
  start: {range: [0, 200]}
hints:
  - How many numbers are there from 3 down to 0?
  - >-
    `malloc` wants bytes: the number of items times `sizeof(int)`.
  - >-
    Fill the block as you would an array, assign to `*result_count`, and return the pointer. Do not
    free it here.
steps:
  - Work out the number of items, which is one more than the start.
  - Reserve that many times the size of a whole number.
  - At each index, store the start less the index.
  - Store the number of items through the given pointer, and return the address of the block.
mistakes:
  - file: mistakes/items-for-bytes.c
    kind: memory
    hint: Your block is too small for its numbers. Does `malloc` count in items or in bytes?
  - file: mistakes/stops-at-one.c
    kind: off-by-one
    hint: Your countdown never reaches 0. How many items does it need, with both ends included?
reflection: Why could the function not declare `int numbers[201]` and return that?
