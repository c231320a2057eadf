title: Functions get copies
kind: predict
section: Functions get copies
difficulty: easy
concepts: [pass-by-value]
prerequisites: [types, input]
languages: [c]
expect: "4 3\n7 3\n7 4\n"
hints:
  - Draw two boxes for the variables of `main`, and two new ones for each call of `louder`.
  - Only an assignment in `main` can change a variable of `main`. Which calls have one?
  - >-
    Arguments go to parameters by position, whatever their names. What does an `int` parameter keep
    of 1.9?
steps:
  - >-
    For each call, copy the arguments into new variables, converting each to the type of its
    parameter.
  - Run the function on the copies, and note what it returns.
  - Throw the copies away. Change a variable of the caller only if the result is assigned to it.
mistakes:
  - file: mistakes/changes-the-caller.txt
    kind: argument-unchanged
    hint: >-
      You let `louder` change the variables of `main`. Whose `volume` and `step` does it assign to?
  - file: mistakes/rounds-the-argument.txt
    kind: rounding
    hint: You turn 1.9 into 2. What happens to a fraction when it is stored in an `int`?
reflection: >-
  Does the line `step = 0;` have any effect at all? How can you tell without looking at `main`?
