title: Vectors and algorithms
kind: predict
section: Vectors and algorithms
difficulty: easy
concepts: [vectors]
prerequisites: [references, arrays]
languages: [cpp]
expect: "4 3\n9 10\n4 1\n"
hints:
  - Is `survey` a second name for `wells`, or a vector of its own?
  - Only one of the two loops has an `&`. What does the other one change?
  - The second iterator marks the place just past the stretch. Which items lie before `begin() + 3`?
steps:
  - Write down each vector as a row, and start a new row when one is copied.
  - For each loop, change the row only if the loop variable is a reference.
  - Sort only the items from the first iterator up to, but not including, the second.
mistakes:
  - file: mistakes/loop-changes-items.txt
    kind: references
    hint: You double the wells. In that loop, is `depth` the item itself, or a copy of it?
  - file: mistakes/sorts-everything.txt
    kind: off-by-one
    hint: You sort all four wells. Is the item at `begin() + 3` inside the stretch?
reflection: Which lines would behave differently with Python lists?
