title: Mend the sunflower chart
section: Finding a fault
difficulty: easy
concepts: [debugging]
prerequisites: [parsing, lists, scope]
languages: [python]
signature: "gap(line: str) -> int"
cases:
  - requirement: Finds the gap between the tallest and the shortest
    visible:
      - {args: ["52 80 61"], expect: 28}
    hidden:
      - {args: [" 30  10 30 "], expect: 20}
  - requirement: Compares heights of different lengths
    visible:
      - {args: ["95 120"], expect: 25}
    hidden:
      - {args: ["40 7 300 88"], expect: 293}
  - requirement: Gives 0 for one height, or none
    visible:
      - {args: [""], expect: 0}
    hidden:
      - {args: ["64"], expect: 0}
      - {args: ["  "], expect: 0}
inputs:
  line: {length: [0, 30], alphabet: "0123456789        "}
hints:
  - Read the last line of the error. What kind of values is `spread` trying to subtract?
  - >-
    Print `heights` at the top of `spread`. What do the quotes tell you, and which function made
    that list?
  - >-
    The heights must be numbers before `max` and `min` compare them. Convert each piece as it goes
    into the list.
steps:
  - Run the program, and read from the error which kind of value reached the subtraction.
  - Follow the list back to the function that builds it.
  - There, turn each piece into a whole number before it is appended.
mistakes:
  - file: mistakes/mends-the-symptom.py
    kind: number-as-text
    hint: >-
      The error has gone, but `95 120` gives -25. Which of `"95"` and `"120"` does `max` choose,
      while they are still strings?
references:
  - https://docs.python.org/3/tutorial/errors.html#exceptions
reflection: The function with the bug was not in the traceback at all. Why not?
