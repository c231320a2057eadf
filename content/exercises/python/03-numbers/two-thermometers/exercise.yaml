title: Two thermometers
section: Calculating with numbers
difficulty: medium
concepts: [arithmetic]
prerequisites: [variables]
languages: [python]
cases:
  - requirement: Gives the gap, whichever temperature is higher
    visible:
      - {input: "21.5\n19.0\n", expect: "Gap: 2.5\n"}
      - {input: "18.3\n21.5\n", expect: "Gap: 3.2\n"}
    hidden:
      - {input: "10.0\n30.0\n", expect: "Gap: 20.0\n"}
  - requirement: Shows one decimal place
    visible:
      - {input: "4.0\n4.0\n", expect: "Gap: 0.0\n"}
    hidden:
      - {input: "20.3\n20.1\n", expect: "Gap: 0.2\n"}
  - requirement: Handles temperatures below zero
    hidden:
      - {input: "-2.5\n4.0\n", expect: "Gap: 6.5\n"}
      - {input: "-12.7\n-3.4\n", expect: "Gap: 9.3\n"}
inputs:
  first: {type: int, range: [-40, 50]}
  first_tenths: {type: int, range: [0, 9]}
  second: {type: int, range: [-40, 50]}
  second_tenths: {type: int, range: [0, 9]}
input_format: "{first}.{first_tenths}\n{second}.{second_tenths}\n"
hints:
  - >-
    A temperature such as `21.5` is not a whole number. Which function turns that text into a
    number?
  - >-
    Subtracting gives a negative gap when the second thermometer is the warmer. Which function takes
    the sign away?
  - >-
    Run your program with `18.3` and `21.5`. If you see a long tail of digits, give `round` the gap
    and the number of decimal places.
steps:
  - Read both temperatures as numbers with decimals.
  - Subtract one from the other, and take the sign off the result.
  - Round that to one decimal place, and print it after the label.
mistakes:
  - file: mistakes/negative-gap.py
    kind: missing-step
    hint: >-
      Your gap is negative when the second temperature is the higher. How can you keep its size and
      lose its sign?
  - file: mistakes/not-rounded.py
    kind: rounding
    hint: >-
      For 18.3 and 21.5 you print a long tail of digits, because floats are not exact. What tidies a
      number to one decimal place?
references:
  - https://docs.python.org/3/library/functions.html#round
reflection: Would `abs(first) - abs(second)` work as well? Try it in your head with -3.0 and 3.0.
