title: The brightest floor
section: Where names live
difficulty: hard
concepts: [scope]
prerequisites: [functions, accumulators, strings]
languages: [python]
signature: "brightest(lowest: int, highest: int) -> int"
rubric:
  - must_define: bars
  - must_not_use: global
cases:
  - requirement: Finds the floor with the most bars
    visible:
      - {args: [1, 8], expect: 8}
    hidden:
      - {args: [9, 17], expect: 10}
      - {args: [95, 700], expect: 688}
  - requirement: Takes the lowest floor of a tie
    visible:
      - {args: [2, 5], expect: 2}
    hidden:
      - {args: [-2, 0], expect: -2}
  - requirement: Counts the minus sign
    visible:
      - {args: [-3, -1], expect: -3}
    hidden:
      - {args: [-1, 7], expect: 0}
      - {args: [-15, 10], expect: -10}
  - requirement: Counts the bars of floor 0
    hidden:
      - {args: [-1, 2], expect: 0}
  - requirement: Handles a lift with one floor
    hidden:
      - {args: [11, 11], expect: 11}
  - requirement: Looks at no floor out of reach
    hidden:
      - {args: [3, 7], expect: 6}
inputs:
  lowest: {range: [-99, 999]}
  highest: {range: [lowest, 999]}
hints:
  - Get `bars` right by itself first. Print it for 14, 0 and -7, which should give 6, 6 and 4.
  - >-
    The table fits in one constant, `"6255456376"`, in which a digit is the index of its own count.
    Looping over `str(floor)` gives you the digits and the minus sign alike.
  - >-
    `brightest` needs to know nothing about digits. It keeps the best floor so far, and asks `bars`
    whether the next floor beats it.
steps:
  - Store the ten counts in a constant at the top.
  - >-
    To count a floor's bars, turn it into text, and add 1 for a minus sign and the count from the
    table for each digit.
  - To find the brightest, start with the lowest floor as the best so far.
  - >-
    Go up through the floors, including the highest, and replace the best only by a floor with more
    bars.
  - Return the best floor, not its number of bars.
mistakes:
  - file: mistakes/last-of-a-tie.py
    kind: boundary
    hint: >-
      Floors 2, 3 and 5 all light five bars, and you choose 5. Should a floor that only equals the
      best replace it?
  - file: mistakes/misses-top-floor.py
    kind: off-by-one
    hint: >-
      From 1 to 8 you choose 6, though 8 lights more bars. Which is the last floor that your loop
      looks at?
reflection: >-
  What would go wrong if the running total in `bars` were one global variable that every call added
  to?
