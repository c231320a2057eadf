title: Dynamic programming
kind: predict
section: Dynamic programming
pattern: Dynamic programming
difficulty: easy
concepts: [dynamic-programming]
prerequisites: [recursion, lists]
languages: [python]
expect: "[1, 1, 1, 2, 3, 4, 6]\n"
hints:
  - Draw seven boxes, numbered from 0, and fill them from left to right.
  - Each box is the sum of at most two earlier ones. How far back are they?
  - For rung 3, `3 <= 3` is true, so box 0 is added as well as box 2.
steps:
  - Write down the list as it starts.
  - For each rung from 1 to 6, take the entry one place back.
  - If there is an entry three places back, add that too, and write the sum in the list.
  - Write the whole list as Python prints it.
mistakes:
  - file: mistakes/skips-the-exact-stride.txt
    kind: boundary
    hint: >-
      You have one way to reach rung 3. Is a stride of 3 allowed when `rung` is 3, and what does it
      add?
  - file: mistakes/ignores-order.txt
    kind: dynamic-programming
    hint: >-
      You count a 1 and then a 3 as the same climb as a 3 and then a 1. Which two entries does the
      program add for rung 4?
reflection: >-
  If the two `for` lines changed places, the list would be different. What would it count then?
