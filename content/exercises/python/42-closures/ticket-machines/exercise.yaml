title: Functions that remember
kind: predict
section: Functions that remember
difficulty: easy
concepts: [closures]
prerequisites: [scope, functions]
languages: [python]
expect: "1 2 1 3\n"
hints:
  - Draw one box called `number` for each time that `make_machine` is called. How many is that?
  - >-
    Draw an arrow from each of `bakery`, `cheese` and `bread` to the box that it uses. Does `bread =
    bakery` call anything?
  - Calling `bakery()` runs only `take`. Does the line `number = 0` run again?
steps:
  - For each call of the outer function, draw a new box for its variable.
  - Link each name to the box of the function that it holds.
  - Take the four calls from left to right, and change the linked box each time.
  - Write down what each call returns.
mistakes:
  - file: mistakes/one-shared-number.txt
    kind: scope
    hint: >-
      You have all the machines counting together. How many variables called `number` do two calls
      of `make_machine` make?
  - file: mistakes/name-makes-a-copy.txt
    kind: aliasing
    hint: >-
      You treat `bread` as a new machine. Does `bread = bakery` make a function, or give a second
      name to one?
references:
  - https://docs.python.org/3/reference/simple_stmts.html#the-nonlocal-statement
reflection: >-
  How would you write the same machine as a class? What would take the place of `nonlocal`?
