title: How late were the buses?
kind: order
section: Lists
difficulty: easy
concepts: [lists]
prerequisites: [loops, functions]
languages: [python]
signature: "late_by(journeys: list[int], planned: int) -> list[int]"
cases:
  - requirement: Lists the delays in order
    visible:
      - {args: [[34, 28, 41], 30], expect: [4, 11]}
    hidden:
      - {args: [[25, 21, 25], 20], expect: [5, 1, 5]}
  - requirement: Leaves out buses that were not late
    visible:
      - {args: [[30, 25], 30], expect: []}
    hidden:
      - {args: [[46, 45], 45], expect: [1]}
      - {args: [[9, 12], 10], expect: [2]}
  - requirement: Handles a day without buses
    hidden:
      - {args: [[], 15], expect: []}
inputs:
  journeys: {length: [0, 50], each: {range: [1, 120]}}
  planned: {range: [1, 120]}
hints:
  - One line makes the list of delays. Should that happen once, or once for each bus?
  - The `if` looks at `delay`. Which line has to run before it, for every journey?
  - >-
    A delay is appended only when the test says that the bus was late, and the list is returned only
    when every journey has been seen.
steps:
  - Start with the heading, and then make the empty list.
  - Loop over the journeys, and work out each one's delay first.
  - Test the delay, and append it inside that test.
  - Return the list after the loop.
mistakes:
  - file: mistakes/list-made-in-loop.py
    kind: wrong-block
    hint: At most one delay survives. What happens to the earlier ones each time `delays = []` runs?
references:
  - https://docs.python.org/3/tutorial/introduction.html#lists
reflection: >-
  How would you get the total delay, and the number of late buses, from the list that this returns?
