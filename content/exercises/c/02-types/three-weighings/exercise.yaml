title: Three weighings
section: Every variable has a type
difficulty: easy
concepts: [types]
prerequisites: [compiling]
languages: [c]
cases:
  - requirement: Keeps the fraction of the mean
    visible:
      - {input: "410 415 412\n", expect: "Mean: 412.33 g\n"}
    hidden:
      - {input: "0 1 1\n", expect: "Mean: 0.67 g\n"}
      - {input: "5000 4999 5000\n", expect: "Mean: 4999.67 g\n"}
  - requirement: Shows two decimal places for a whole mean
    visible:
      - {input: "300 310 320\n", expect: "Mean: 310.00 g\n"}
    hidden:
      - {input: "0 0 0\n", expect: "Mean: 0.00 g\n"}
inputs:
  first: {type: int, range: [0, 5000]}
  second: {type: int, range: [0, 5000]}
  third: {type: int, range: [0, 5000]}
input_format: "{first} {second} {third}\n"
hints:
  - The sum of the weights is an `int`. What does `/` give when the other side is an `int` too?
  - One side of the division must be a `double` before the division happens.
  - Divide by `3.0`, and print the result with `%.2f`.
steps:
  - Add the three weights.
  - >-
    Divide by three in a way that keeps the fraction, and store the result in a type that can hold
    it.
  - Print it with two decimal places, between the label and the unit.
mistakes:
  - file: mistakes/whole-division.c
    kind: integer-division
    hint: Your mean always ends in .00. What are the types on both sides of your `/`?
  - file: mistakes/six-places.c
    kind: output-format
    hint: Your mean is right, but has six decimal places. How do you tell `%f` how many you want?
reflection: Why is it not enough to declare the variable for the mean as a `double`?
