title: Lilies on the pond
kind: order
section: Basics
pattern: Running total
difficulty: easy
concepts: [loops, variables]
prerequisites: [conditions]
signature: "weeks_to_cover(pads: int, needed: int) -> int"
cases:
  - requirement: Counts the weeks until there are enough pads
    visible:
      - {args: [10, 50], expect: 3}
    hidden:
      - {args: [7, 1000], expect: 8}
  - requirement: Lets the pads double before the ducks eat
    visible:
      - {args: [7, 11], expect: 1}
    hidden:
      - {args: [8, 23], expect: 2}
  - requirement: Gives 0 when the pond is covered already
    hidden:
      - {args: [20, 20], expect: 0}
      - {args: [30, 8], expect: 0}
inputs:
  pads: {range: [4, 1000]}
  needed: {range: [1, 100000]}
hints:
  - Sort the lines into three heaps. Some happen once at the start, some every week, and some once at the end.
  - A variable needs a value before anything can be added to it. Which line gives `weeks` its first value?
  - Two lines change `pads`, and their order matters. Starting from 7, which order leaves 11 after one week?
steps:
  - Begin with the function's heading, and then set the count of weeks to 0.
  - Next comes the loop, which goes on while there are fewer pads than are needed.
  - Inside the loop, double the pads first, and let the ducks eat after that.
  - Still inside the loop, count one more week.
  - Last of all, outside the loop, return the count of weeks.
mistakes:
  - file: mistakes/ducks-eat-first.py
    kind: wrong-order
    hint: Your ducks eat before the pads double. Follow 7 pads through one week. Do you end with 11?
  - file: mistakes/returns-before-the-loop.py
    kind: early-return
    hint: A function stops as soon as it reaches `return`. Which of your lines never get to run?
references:
  - https://docs.python.org/3/reference/compound_stmts.html#the-while-statement
reflection: The pond always starts with at least 4 pads. What would the loop do if it started with 3?
