title: Which pages to print
section: Splitting and joining text
difficulty: medium
concepts: [parsing]
prerequisites: [lists, loops]
languages: [python]
signature: "pages(request: str) -> list[int]"
cases:
  - requirement: Lists single pages as they were asked for
    visible:
      - {args: ["12,3,12"], expect: [12, 3, 12]}
    hidden:
      - {args: ["7"], expect: [7]}
  - requirement: Lists every page of a run
    visible:
      - {args: ["2, 5-7"], expect: [2, 5, 6, 7]}
    hidden:
      - {args: ["9-11,10-12"], expect: [9, 10, 11, 10, 11, 12]}
      - {args: ["4-4"], expect: [4]}
  - requirement: Allows spaces round a number
    hidden:
      - {args: [" 1 - 3 , 20 "], expect: [1, 2, 3, 20]}
  - requirement: Skips empty parts
    visible:
      - {args: ["8,,9,"], expect: [8, 9]}
    hidden:
      - {args: ["5, ,6"], expect: [5, 6]}
      - {args: [""], expect: []}
inputs:
  request: {length: [0, 40], alphabet: "0123456789,,,-- "}
hints:
  - Two different characters separate things here. Which one should you cut at first?
  - >-
    Cut at the commas, then look at one part at a time. Splitting `5-7` at its dash gives two
    pieces. How many does `2` give?
  - >-
    `int` does not mind spaces round a number, but it fails on a part with no digits. Test the
    stripped part before you convert it, and remember that `range` stops one short.
steps:
  - Start an empty list, and split the request at its commas.
  - Skip any part that is empty once its spaces are stripped.
  - >-
    Split the part at the dash, and turn its first and last pieces into numbers. For a single page
    they are the same piece.
  - Append every number from the first up to and including the last.
  - Return the list after the last part.
mistakes:
  - file: mistakes/run-stops-short.py
    kind: off-by-one
    hint: For `5-7` you list only 5 and 6. Where does `range` stop?
  - file: mistakes/converts-empty-part.py
    kind: missing-case
    hint: >-
      `int` fails on `8,,9,`. Print the list that `split` makes of it. Which pieces are not numbers?
references:
  - https://docs.python.org/3/library/stdtypes.html#str.split
reflection: What does your function do with `7-5`, and what do you think a real printer ought to do?
