title: Dynamic programming in two dimensions
kind: predict
section: Dynamic programming in two dimensions
pattern: Dynamic programming in two dimensions
difficulty: easy
concepts: [dynamic-programming-2d]
prerequisites: [dynamic-programming, grids]
languages: [python]
expect: "1 1 1 1\n1 0 1 2\n1 1 2 4\n"
hints:
  - Draw three rows of four boxes, shade the pond, and fill the boxes row by row.
  - An open box gets the box above it plus the box to its left, where those exist.
  - Nothing is ever added to the box of the pond. What does it pass on to its right, and downwards?
steps:
  - Draw the grid, with 1 in the top left box and 0 in the others.
  - Go along each row from the left, passing over the pond.
  - In each open box, add the number above it and the number to its left.
  - Write each finished row on a line, with spaces between the numbers.
mistakes:
  - file: mistakes/walks-through-the-pond.txt
    kind: missing-case
    hint: You count routes through the pond. Does either addition run when the square is `#`?
  - file: mistakes/pond-blocks-the-row.txt
    kind: dynamic-programming-2d
    hint: >-
      You have no routes to the right of the pond. From which other side can those squares be
      entered?
reflection: How could the program manage with a single row of four numbers?
