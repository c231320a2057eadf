title: A bouncing ball
section: Calculating with numbers
difficulty: hard
concepts: [arithmetic]
prerequisites: [variables]
languages: [python]
tolerance: 0.0001
cases:
  - requirement: Gives the height reached and the height lost
    visible:
      - {input: "8\n50\n3\n", expect: "Height: 1.0\nLost: 7.0\n"}
      - {input: "10\n80\n1\n", expect: "Height: 8.0\nLost: 2.0\n"}
    hidden:
      - {input: "100\n73\n10\n", expect: "Height: 4.297626\nLost: 95.702374\n"}
  - requirement: Accepts a height with a decimal point
    hidden:
      - {input: "2.5\n60\n2\n", expect: "Height: 0.9\nLost: 1.6\n"}
  - requirement: Copes with a ball that loses no height
    hidden:
      - {input: "12\n75\n0\n", expect: "Height: 12.0\nLost: 0.0\n"}
      - {input: "3\n100\n6\n", expect: "Height: 3.0\nLost: 0.0\n"}
inputs:
  start: {type: float, range: [1, 100]}
  percentage: {type: int, range: [50, 100]}
  bounces: {type: int, range: [0, 10]}
input_format: "{start}\n{percentage}\n{bounces}\n"
hints:
  - >-
    Start with one bounce. To get 80 per cent of a height, what number between 0 and 1 do you
    multiply it by?
  - >-
    Three bounces multiply the height by that same number three times over. Which sign multiplies a
    number by itself again and again?
  - >-
    Raise only the fraction that is kept to the power of the bounces. Multiply the starting height
    by the result.
steps:
  - Read the height as a number with decimals, and the other two as whole numbers.
  - Divide the percentage by 100 to get the fraction that one bounce keeps.
  - >-
    Raise that fraction to the power of the number of bounces, and multiply the starting height by
    it.
  - Print that height, and then the starting height minus it, each after its label.
mistakes:
  - file: mistakes/multiplies-by-bounces.py
    kind: operator
    hint: >-
      One bounce works, but after three your ball is higher than where it began. Is halving three
      times the same as halving once and multiplying by 3?
  - file: mistakes/power-of-everything.py
    kind: precedence
    hint: >-
      One bounce works, but more bounces send your ball far too high. Which number should be raised
      to the power: the height, or only the fraction?
reflection: >-
  Your program needs nothing special for 0 bounces. What must a number to the power of 0 be, for
  that to work?
