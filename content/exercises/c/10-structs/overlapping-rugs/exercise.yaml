title: Where the rugs overlap
section: Structs
difficulty: medium
concepts: [structs]
prerequisites: [pointers, memory]
languages: [c]
rubric:
  - must_define: overlap
cases:
  - requirement: Finds the part that the rugs share
    visible:
      - {input: "0 0 6 4\n2 1 8 8\n", expect: "4 by 3 at 2, 1\n"}
    hidden:
      - {input: "-5 -3 20 20\n-2 4 3 2\n", expect: "3 by 2 at -2, 4\n"}
      - {input: "3 -4 5 5\n-1 -9 5 6\n", expect: "1 by 1 at 3, -4\n"}
      - {input: "0 0 9 9\n2 1 9 9\n-3 4 8 3\n", expect: "3 by 3 at 2, 4\n"}
  - requirement: Gives an empty rug when they are apart
    visible:
      - {input: "0 0 2 2\n5 1 2 2\n", expect: "0 by 0 at 0, 0\n"}
    hidden:
      - {input: "1 1 3 3\n2 9 3 3\n-5 -5 20 20\n", expect: "0 by 0 at 0, 0\n"}
  - requirement: Gives an empty rug when they only touch
    hidden:
      - {input: "1 1 3 3\n4 2 3 3\n", expect: "0 by 0 at 0, 0\n"}
      - {input: "1 1 3 3\n2 4 3 3\n", expect: "0 by 0 at 0, 0\n"}
inputs:
  rugs:
    type: "list[tuple[int, int, int, int]]"
    length: [2, 6]
    each: {each: [{range: [-20, 20]}, {range: [-20, 20]}, {range: [1, 40]}, {range: [1, 40]}]}
input_format: "{rugs}\n"
hints:
  - >-
    Take one direction at a time. One rug runs from 0 to 6, and the other from 2 to 10. Where does
    the shared part start and end?
  - >-
    It starts at the larger start, and ends at the smaller end. C has no `min` or `max` for an
    `int`, so write small helpers.
  - >-
    Fill in a new `struct Rug` and return it. If its width or its height is 0 or less, return one
    that was set to `{0}`.
steps:
  - Make a new rug that starts at the larger of the two starts, in each direction.
  - >-
    Its width is the smaller of the two far edges, less its own start. Find its height in the same
    way.
  - If either is 0 or less, return a rug of zeros.
  - Otherwise return the new rug.
mistakes:
  - file: mistakes/touching-counts.c
    kind: boundary
    hint: >-
      For rugs that only touch, you return a line with no area. What should a width or a height of
      exactly 0 give?
  - file: mistakes/both-must-miss.c
    kind: condition
    hint: >-
      You return a rug with a negative side. In how many directions must two rugs miss each other to
      share nothing?
reflection: Why is it safe to return a local struct, when it is not safe to return a local array?
