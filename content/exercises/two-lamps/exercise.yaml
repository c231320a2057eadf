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
steps:
  - Go down the program one line at a time. Each time that a new lamp is made, draw a new box with its level inside.
  - At an assignment to a name, point that name's arrow at the box that the right side leads to. No other arrow moves, and no box is copied.
  - When a lamp is brightened, first work out the number of steps. Then follow the arrow of the name before the dot, and add them in that box only.
  - At each line that prints, follow the arrow of each name as it is at that moment, and write down the two levels with a space between.
mistakes:
  - file: mistakes/assignment-copies.txt
    kind: aliasing
    hint: You treat `nearest` as a lamp of its own. How many times does the program call `Lamp(…)` before the first `print`?
  - file: mistakes/name-follows-name.txt
    kind: aliasing
    hint: Your last line has `nearest` following the name `hall` to its new lamp. Does `hall = Lamp(0)` change the old lamp, or only what `hall` points to?
references:
  - https://docs.python.org/3/tutorial/classes.html#a-word-about-names-and-objects
reflection: What would you write in place of `nearest = desk` to get a separate lamp that starts out just as bright?
