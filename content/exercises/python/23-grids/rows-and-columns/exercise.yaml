title: Grids
kind: predict
section: Grids
difficulty: easy
concepts: [grids]
prerequisites: [lists, nested-loops, aliasing]
languages: [python]
expect: "2 4\n5\n7\n15\n"
hints:
  - Draw `shelf` with one inner list on each line, and number the rows and the columns from 0.
  - In `shelf[1][0]`, which index is used first, and what does it pick?
  - >-
    `top = shelf[0]` makes no copy. Which cell of your drawing does `top[2] = 9` change?
steps:
  - Draw the grid as rows and columns.
  - Read each pair of indexes as a row and then a column.
  - Draw an arrow from the name top to the row that it names, and make the change there.
  - For each pass of the loop, add up the two cells in that column.
mistakes:
  - file: mistakes/column-first.txt
    kind: grids
    hint: You read `shelf[1][0]` as 2. What is `shelf[1]` by itself?
  - file: mistakes/row-is-a-copy.txt
    kind: aliasing
    hint: Your last sum still uses the 3. Is `top` a copy of the first row, or that very row?
references:
  - https://docs.python.org/3/tutorial/introduction.html#lists
reflection: How would you change the line that sets `top`, so that the shelf stayed as it was?
