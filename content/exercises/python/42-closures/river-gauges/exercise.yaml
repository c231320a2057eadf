title: Is the river rising?
section: Functions that remember
difficulty: medium
concepts: [closures]
prerequisites: [parameters, branching]
languages: [python]
signature: "watch_rivers(readings: list[tuple[str, int]]) -> list[str]"
rubric:
  - must_not_use: [class, global]
    text: Uses no class and no global variable
cases:
  - requirement: Compares a level with the highest and with the one before
    visible:
      - args: [[[east, 5], [east, 2], [east, 4], [east, 4], [east, 6]]]
        expect: [first, calm, rising, calm, record]
    hidden:
      - args: [[[east, 1], [east, 9], [east, 3], [east, 7], [east, 8]]]
        expect: [first, record, calm, rising, rising]
      - {args: [[[east, 6], [east, 6], [east, 2], [east, 6]]], expect: [first, calm, calm, rising]}
  - requirement: Handles levels of 0 and below
    hidden:
      - {args: [[[west, -8], [west, -3], [west, -5]]], expect: [first, record, calm]}
      - {args: [[[west, 0], [west, 0], [west, 1]]], expect: [first, calm, record]}
  - requirement: Keeps the rivers apart
    visible:
      - {args: [[[east, 9], [west, 1], [west, 2], [east, 3]]], expect: [first, first, record, calm]}
    hidden:
      - args: [[[east, 4], [east, 1], [north, 10], [east, 2], [east, 5]]]
        expect: [first, calm, first, rising, record]
inputs:
  readings: {length: [0, 30], each: {each: [{one_of: [east, west, north]}, {range: [-20, 20]}]}}
hints:
  - >-
    A gauge need not keep every level. Which two numbers are enough to choose the word, and where
    must they be made so that they outlive one call?
  - >-
    0 is a real level, so it cannot stand for "no level yet". Which value can?
  - >-
    The inner function assigns to both variables, so both need `nonlocal`. Choose the word first,
    and update the previous level on every path before you return.
steps:
  - >-
    In the outer function, make variables for the highest level and the previous one, both holding
    nothing yet.
  - In the inner function, declare that both belong to the outer one.
  - >-
    Choose the word by testing for the first level, then a record, then a rise. For the first level
    or a record, store it as the highest.
  - Store the level as the previous one, and return the word.
  - Return the inner function from the outer one.
mistakes:
  - file: mistakes/highest-starts-at-zero.py
    kind: start-value
    hint: >-
      On a river that stays below 0, you never report a record. Where does your highest level start?
  - file: mistakes/no-nonlocal.py
    kind: scope
    hint: >-
      Your gauge stops with an `UnboundLocalError`. It assigns to the variables of `make_gauge`, so
      what must it say first?
references:
  - https://docs.python.org/3/reference/simple_stmts.html#the-nonlocal-statement
reflection: What would go wrong with two rivers if the two variables were global?
