title: A rug of rings
section: Loops inside loops
difficulty: hard
concepts: [nested-loops]
prerequisites: [accumulators, strings, integer-division]
languages: [python]
cases:
  - requirement: Gives each ring its colour
    visible:
      - {input: "5\n8\n#.o\n", expect: "########\n#......#\n#.oooo.#\n#......#\n########\n"}
    hidden:
      - {input: "6\n3\nxo+\n", expect: "xxx\nxox\nxox\nxox\nxox\nxxx\n"}
      - {input: "4\n4\nab\n", expect: "aaaa\nabba\nabba\naaaa\n"}
  - requirement: Starts the colours again when they run out
    visible:
      - {input: "5\n5\n#.\n", expect: "#####\n#...#\n#.#.#\n#...#\n#####\n"}
    hidden:
      - input: "7\n7\nxo\n"
        expect: "xxxxxxx\nxooooox\nxoxxxox\nxoxoxox\nxoxxxox\nxooooox\nxxxxxxx\n"
      - {input: "3\n4\n+\n", expect: "++++\n++++\n++++\n"}
  - requirement: Copes with a rug that is all edge
    hidden:
      - {input: "1\n6\nxo\n", expect: "xxxxxx\n"}
      - {input: "3\n1\nox\n", expect: "o\no\no\n"}
inputs:
  rows: {type: int, range: [1, 15]}
  columns: {type: int, range: [1, 30]}
  colours: {type: str, length: [1, 5], alphabet: "#.ox+ab"}
input_format: "{rows}\n{columns}\n{colours}\n"
hints:
  - >-
    Printing goes row by row, not ring by ring. Pick one stitch of the example: how could you tell
    its ring from its row and column alone?
  - >-
    Count the stitches between yours and each of the four edges. With 5 rows, numbered from 0, how
    many lie below row 3?
  - >-
    The smallest of those four distances is the ring's number, counted from 0. A remainder turns
    that into an index of the colours.
steps:
  - Read the two sizes and the colours.
  - For each row, start an empty line, and go through the columns.
  - For each stitch, find how many stitches lie above it, below it, to its left and to its right.
  - >-
    Take the smallest of the four. Its remainder after dividing by the number of colours is the
    index of the colour to add to the line.
  - Print the line at the end of each row.
mistakes:
  - file: mistakes/only-two-edges.py
    kind: missing-case
    hint: >-
      Your rings run along the top and the left, but never close. Which other edges can be the
      nearest to a stitch?
  - file: mistakes/far-edges-too-far.py
    kind: off-by-one
    hint: >-
      The outermost ring is missing along your bottom and right edges. The last of 5 rows is row 4.
      How far from the bottom does your program think it is?
  - file: mistakes/runs-out-of-colours.py
    kind: remainder
    hint: >-
      With more rings than colours, you get an `IndexError`. What makes an index go back to 0 when
      it reaches the number of colours?
reflection: What pattern would you get with `row + column` in place of the ring's number? Try it.
