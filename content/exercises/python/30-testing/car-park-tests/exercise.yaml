title: Test the car park
section: Testing with assert
difficulty: easy
concepts: [testing]
prerequisites: [branching, functions]
languages: [python]
signature: "try_tests(version: str) -> str"
cases:
  - requirement: Passes the right version
    visible:
      - {args: [right], expect: passed}
  - requirement: Catches a price that changes too early
    visible:
      - {args: [a], expect: failed}
    hidden:
      - {args: [c], expect: failed}
  - requirement: Catches a price that changes too late
    hidden:
      - {args: [b], expect: failed}
      - {args: [d], expect: failed}
  - requirement: Catches a wrong price
    hidden:
      - {args: [e], expect: failed}
inputs:
  version: {one_of: [right, a, b, c, d, e]}
hints:
  - >-
    A version that starts charging one minute early is right about almost every stay. Which stay
    does it get wrong?
  - And which stay shows up a version that starts charging one minute late?
  - >-
    The price changes in two places. At each, test the last minute of the old price and the first
    minute of the new one.
steps:
  - Find the two places in the table where the price changes.
  - For each, assert the price of the last minute before the change.
  - For each, assert the price of the first minute after it.
mistakes:
  - file: mistakes/middles-only.py
    kind: boundary
    hint: >-
      You catch the wrong price, but no version that is one minute out. Are any of your stays right
      next to a change of price?
  - file: mistakes/one-side-only.py
    kind: boundary
    hint: >-
      You catch prices that change too early, but not those that change too late. Which is the first
      minute that should cost 2 pounds?
references:
  - https://docs.python.org/3/reference/simple_stmts.html#the-assert-statement
reflection: >-
  Can you think of a faulty version that would still pass all your tests? What does that say about
  what tests can prove?
