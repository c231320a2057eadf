title: Two pointers
kind: predict
section: Two pointers
pattern: Two pointers
difficulty: easy
concepts: [two-pointers]
prerequisites: [lists, while-loops]
languages: [python]
expect: "13\n9\n11\n9\n"
hints:
  - Put a finger on the 2 and a finger on the 11.
  - Each turn moves one finger. After a total above 10, which one?
  - When both fingers are on the same plank, is `left < right` true?
steps:
  - Draw a table with columns for the two positions and the total.
  - >-
    Check that the left position is below the right one, then add the two planks and write the total
    down.
  - Move the one position that the comparison picks, and start a new row.
mistakes:
  - file: mistakes/pairs-plank-with-itself.txt
    kind: boundary
    hint: >-
      Your last total is 5 + 5, from a single plank. Does the loop run when `left` equals `right`?
  - file: mistakes/moves-both.txt
    kind: two-pointers
    hint: You move both positions in one turn. How many branches of an `if` with an `else` run?
reflection: The program never tries 4 + 11. Which earlier total shows that it need not?
