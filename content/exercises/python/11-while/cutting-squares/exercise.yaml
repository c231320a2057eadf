title: Cutting squares
section: Repeating with while
difficulty: hard
concepts: [while-loops]
prerequisites: [conditions, boolean-logic]
languages: [python]
cases:
  - requirement: Cuts the largest square each time, and counts them
    visible:
      - {input: "10\n4\n", expect: "4 by 4\n4 by 4\n2 by 2\n2 by 2\nSquares: 4\n"}
    hidden:
      - {input: "60\n20\n", expect: "20 by 20\n20 by 20\n20 by 20\nSquares: 3\n"}
  - requirement: Cuts from whichever side is longer at the time
    visible:
      - {input: "2\n3\n", expect: "2 by 2\n1 by 1\n1 by 1\nSquares: 3\n"}
    hidden:
      - {input: "8\n5\n", expect: "5 by 5\n3 by 3\n2 by 2\n1 by 1\n1 by 1\nSquares: 5\n"}
      - {input: "1\n3\n", expect: "1 by 1\n1 by 1\n1 by 1\nSquares: 3\n"}
  - requirement: Takes a square sheet whole
    hidden:
      - {input: "7\n7\n", expect: "7 by 7\nSquares: 1\n"}
inputs:
  width: {type: int, range: [1, 60]}
  height: {type: int, range: [1, 60]}
input_format: "{width}\n{height}\n"
hints:
  - >-
    Draw a sheet of 8 by 5, and make the cuts. Which side gives the size of each square, and which
    side gets shorter?
  - >-
    The longer side can change from one cut to the next, so each pass has to ask again which it is.
    An `if` can go inside a loop.
  - >-
    When the last square is taken, one side becomes 0 and the other does not. What must be true of
    both sides for there to be paper left?
steps:
  - Read the two sides, and start a count at 0.
  - Repeat as long as both sides are more than 0.
  - >-
    In each pass, print a square the size of the shorter side, and take that size off the other
    side.
  - Add 1 to the count in every pass, whichever side was cut.
  - After the loop, print the count.
mistakes:
  - file: mistakes/loses-the-last-square.py
    kind: wrong-condition
    hint: >-
      You are always one square short. When the width and the height have become equal, is the paper
      used up?
  - file: mistakes/counts-one-branch.py
    kind: wrong-block
    hint: >-
      Your squares are right, but only some of them are counted. Does the line that counts belong to
      one branch, or to the whole pass?
reflection: >-
  Try 12 by 18, and then 35 by 14. What has the size of the last square to do with the two numbers
  that you started with?
