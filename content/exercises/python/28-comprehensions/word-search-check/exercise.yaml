title: Check the word search
section: Comprehensions
difficulty: hard
concepts: [comprehensions]
prerequisites: [grids, parsing, tuples]
languages: [python]
signature: "not_found(rows: list[str], words: list[str]) -> list[str]"
rubric:
  - must_use: comprehension
cases:
  - requirement: Looks along the rows, both ways
    visible:
      - {args: [[ten, aes, nsa], [ten, sea, ant]], expect: [ant]}
    hidden:
      - {args: [[snets], [ten, net, sets, at]], expect: [sets, at]}
  - requirement: Looks along the columns, both ways
    visible:
      - {args: [[ten, aes, nsa], [tan, tea, sat]], expect: [sat]}
    hidden:
      - {args: [[ss, st, sa, se], [eat, ten]], expect: [ten]}
      - {args: [[ssa, sst], [at]], expect: []}
  - requirement: Looks along every diagonal that slopes down to the right
    hidden:
      - {args: [[ssas, ssst], [at, ta]], expect: []}
      - {args: [[ss, ss, as, st], [at]], expect: []}
      - {args: [[sst, ses, ass], [tea]], expect: [tea]}
  - requirement: Never runs on into another line
    hidden:
      - {args: [[ssa, tss], [at]], expect: [at]}
  - requirement: Handles one letter, and no words
    hidden:
      - {args: [[a], [a, aa, t]], expect: [aa, t]}
      - {args: [[ten], []], expect: []}
inputs:
  rows: {length: [1, 6], same_length: true, each: {length: [1, 6], alphabet: aenst}}
  words: {length: [0, 8], distinct: true, each: {length: [1, 4], alphabet: aenst}}
hints:
  - >-
    If you had every line of the grid as a string, `word in line` would do the searching. The rows
    are strings already. How would you make a column into one?
  - >-
    Along one diagonal, the column's index less the row's index stays the same. What is that
    difference in the bottom left corner, and in the top right?
  - >-
    For each such difference, join the letter at `r + difference` from each row `r` that has one.
    Then add every line again backwards, and keep the words that are not in any line.
steps:
  - Make a string for each column, by joining the letter at that index from every row.
  - >-
    Make a string for each diagonal, by joining the letters whose column less their row is one fixed
    number. Skip positions outside the grid.
  - Put the rows, columns and diagonals in one list, and add a backwards copy of each.
  - Return the words that occur in none of those strings.
mistakes:
  - file: mistakes/forwards-only.py
    kind: missing-step
    hint: You do not find `sea`, though the middle row is `aes`. Which slice reads a line backwards?
  - file: mistakes/top-edge-only.py
    kind: missing-case
    hint: >-
      You find words on diagonals that start in the top row, but not on those below. Where else can
      a diagonal start?
  - file: mistakes/diagonal-wraps-round.py
    kind: negative-index
    hint: >-
      You find a word that jumps from the right edge of the grid to the left. Which letter does a
      negative column index give?
references:
  - https://docs.python.org/3/tutorial/datastructures.html#nested-list-comprehensions
reflection: >-
  What could you do to `rows`, so that the same code gave you the diagonals that slope the other
  way?
