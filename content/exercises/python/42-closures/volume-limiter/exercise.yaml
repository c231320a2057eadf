title: A limit on the volume
section: Functions that remember
difficulty: easy
concepts: [closures]
prerequisites: [functions, accumulators]
languages: [python]
signature: >-
  try_limiters(first: tuple[int, int], second: tuple[int, int], levels: list[int]) ->
  list[tuple[int, int]]
cases:
  - requirement: Leaves a level alone that is within the limits
    visible:
      - {args: [[0, 10], [3, 8], [5]], expect: [[5, 5]]}
    hidden:
      - {args: [[2, 6], [2, 6], [2, 6]], expect: [[2, 2], [6, 6]]}
  - requirement: Brings any other level to the nearer limit
    hidden:
      - {args: [[4, 9], [4, 9], [0]], expect: [[4, 4]]}
      - {args: [[4, 9], [4, 9], [20]], expect: [[9, 9]]}
      - {args: [[7, 7], [7, 7], [6, 8]], expect: [[7, 7], [7, 7]]}
  - requirement: Gives each limiter its own limits
    visible:
      - {args: [[2, 6], [5, 10], [9, 4]], expect: [[6, 9], [4, 5]]}
    hidden:
      - {args: [[15, 20], [0, 3], [10, 18, 1]], expect: [[15, 3], [18, 3], [15, 1]]}
inputs:
  first: {each: [{range: [0, 20]}, {range: [0, 20]}]}
  second: {each: [{range: [0, 20]}, {range: [0, 20]}]}
  levels: {length: [0, 10], each: {range: [0, 20]}}
hints:
  - >-
    `make_limiter` is never given a level. Which function is, and where do you define it?
  - >-
    An inner function with the one parameter `level` can read `low` and `high` without being passed
    them.
  - >-
    There are two kinds of `return` here: the inner function returns a volume, and `make_limiter`
    returns the inner function, with no brackets after its name.
steps:
  - Inside the outer function, define a function that takes a level.
  - Let it return the low limit, the high limit or the level, whichever applies.
  - After that definition, return the inner function itself.
mistakes:
  - file: mistakes/returns-nothing.py
    kind: missing-return
    hint: >-
      The error says that `None` cannot be called. You define the inner function, but what does
      `make_limiter` hand back?
  - file: mistakes/no-lower-limit.py
    kind: missing-case
    hint: A level below `low` comes through unchanged. Where does your inner function use `low`?
references:
  - https://docs.python.org/3/reference/simple_stmts.html#the-nonlocal-statement
reflection: >-
  When is a function of one argument, like your limiter, handier than one that takes all three
  numbers?
