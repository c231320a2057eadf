title: Two lamps, three names
kind: predict
section: Dictionaries and classes
pattern: Tracing
difficulty: medium
concepts: [classes, variables]
prerequisites: [dictionaries]
expect: "3 1\n3 4\n4 0\n"
hints:
  - Draw a box for each lamp that gets made, and an arrow from each name to its box. Only `Lamp(…)` makes a new box.
  - "`nearest = desk` copies the arrow, not the box. Which box does `nearest.brighten(2)` change?"
  - "`hall = Lamp(0)` moves one arrow to a new box. Where does the arrow of `nearest` point after that?"
references:
  - https://docs.python.org/3/tutorial/classes.html#a-word-about-names-and-objects
reflection: What would you write in place of `nearest = desk` to get a separate lamp that starts out just as bright?
