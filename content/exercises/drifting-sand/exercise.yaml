title: Drifting sand
section: Strings and lists
pattern: Single pass
difficulty: medium
concepts: [lists]
prerequisites: [loops]
signature: "gust(heaps: list[long])"
changes: heaps
flags: -Wall -Wextra -Werror
sanitizers: true
cases:
  - requirement: Moves half of every heap at the same moment
    visible:
      - {args: [[8, 4, 2]], expect: [4, 6, 3]}
    hidden:
      - {args: [[16, 0, 0, 0]], expect: [8, 8, 0, 0]}
      - {args: [[6, 6, 6, 6]], expect: [3, 6, 6, 6]}
  - requirement: Leaves the odd grain where it was
    visible:
      - {args: [[5, 0]], expect: [3, 2]}
    hidden:
      - {args: [[1, 1, 7, 1]], expect: [1, 1, 4, 4]}
  - requirement: Handles one heap, and none
    hidden:
      - {args: [[10]], expect: [5]}
      - {args: [[]], expect: []}
  - requirement: Handles very large heaps
    hidden:
      - {args: [[1000000000000, 3]], expect: [500000000000, 500000000002]}
inputs:
  heaps: {length: [0, 200], each: {range: [0, 1000000000000]}}
hints:
  - Work through `[8, 4, 2]` on paper. Which two of the old numbers decide what the middle heap becomes?
  - Once you have changed a heap, its old size is gone. What does the next heap still need to know about it?
  - Go from west to east and keep the sand that is in the air in a variable. At each heap, work out what it loses before you let anything land on it.
steps:
  - Keep a variable for the sand that is arriving from the west, and start it at 0. It must be able to hold as much as a heap can.
  - Go through the positions of the heaps, from the first to the last.
  - At each, first work out what is lifted, which is half of the heap as it stands, rounded down.
  - Take the lifted sand off the heap and add the arriving sand, storing the result at the same position of the list that you were given.
  - The lifted sand now becomes the arriving sand for the next heap. After the last heap it is simply dropped, and nothing is returned.
mistakes:
  - file: mistakes/lifts-what-has-landed.py
    kind: overwritten-value
    hint: Some of your sand moves twice in one gust. With `[8, 4, 2]`, how large is the middle heap at the moment when you halve it?
  - file: mistakes/makes-a-new-list.py
    kind: argument-unchanged
    hint: The caller's list is just as it was. Changing a new list, a loop's variable or a C++ parameter without `&` leaves it alone. Which of your lines stores a value in the very list that you were given?
  - file: mistakes/lands-past-the-end.c
    kind: off-by-one
    hint: You reach outside the array. Follow your loop at the last heap, then at the first. Which indexes does it touch?
references:
  - https://docs.python.org/3/faq/programming.html#how-do-i-write-a-function-with-output-parameters-call-by-reference
  - https://en.cppreference.com/w/c/language/array
reflection: Would the job be easier or harder if your loop went along the beach in the other direction? Why?
