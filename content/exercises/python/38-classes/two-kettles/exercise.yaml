title: Objects of your own
kind: predict
section: Objects of your own
difficulty: easy
concepts: [classes]
prerequisites: [functions, scope]
languages: [python]
expect: "3 2\n"
hints:
  - Draw a box for `red` and a box for `blue`, each with its own `cups`.
  - In `red.pour()`, which of the two boxes is `self`?
  - Compare the line in `pour` with the line in `refill`. Do both reach into a box?
steps:
  - Draw one box for each object, with the attribute that it is given when it is made.
  - At each call of a method, note which box stands before the dot.
  - >-
    Change that box only where the method assigns to an attribute of the object. Any other name is
    local.
  - Read the two numbers from the boxes.
mistakes:
  - file: mistakes/local-is-attribute.txt
    kind: scope
    hint: >-
      You expect `refill` to fill the blue kettle. Is `cups` in that method the same as `self.cups`?
  - file: mistakes/shared-attribute.txt
    kind: shared-object
    hint: >-
      You have given both kettles the same number. How many objects does the program make, and does
      each have its own `cups`?
references:
  - https://docs.python.org/3/tutorial/classes.html#a-first-look-at-classes
reflection: >-
  How would you mend `refill`, so that each kettle goes back to the number of cups that it started
  with?
