title: Labels for the seats
section: Loops inside loops
difficulty: easy
concepts: [nested-loops]
prerequisites: [loops, formatting]
languages: [python]
cases:
  - requirement: Prints a line of labels for each row
    visible:
      - {input: "ABD\n4\n", expect: "A1 A2 A3 A4\nB1 B2 B3 B4\nD1 D2 D3 D4\n"}
    hidden:
      - {input: "ZK\n2\n", expect: "Z1 Z2\nK1 K2\n"}
  - requirement: Copes with a single row, or a single seat in each
    visible:
      - {input: "AB\n1\n", expect: "A1\nB1\n"}
    hidden:
      - {input: "M\n12\n", expect: "M1 M2 M3 M4 M5 M6 M7 M8 M9 M10 M11 M12\n"}
inputs:
  rows: {type: str, length: [1, 10], alphabet: ABCDEFGHJKLMZ}
  seats: {type: int, range: [1, 12]}
input_format: "{rows}\n{seats}\n"
hints:
  - Write a loop that prints only the line for row `A`. What changes from one label to the next?
  - Put all of that inside a loop over the letters, with the loop variable in place of `A`.
  - >-
    A row's line is begun before the loop over the seats, and printed after it. Both of those belong
    to the loop over the letters.
steps:
  - Read the letters as text, and the number of seats as a whole number.
  - For each letter, start an empty line.
  - For each seat number from 1 to the last, add the letter, the number and a space to that line.
  - When the seats of the row are done, print the line.
mistakes:
  - file: mistakes/rows-pile-up.py
    kind: wrong-block
    hint: Your line for row `B` starts with all of row `A`. How often is your line emptied?
  - file: mistakes/prints-for-each-seat.py
    kind: wrong-block
    hint: >-
      You print `A1`, then `A1 A2`, and so on, with a line for every seat. Which loop should the
      `print` belong to?
  - file: mistakes/seat-zero.py
    kind: off-by-one
    hint: Your rows start at seat 0. Which range gives the numbers from 1 to the last seat?
reflection: What would be on each line if the two loops changed places?
