title: Bagging apples
section: Values one at a time
difficulty: medium
concepts: [generators]
prerequisites: [lists, aliasing]
languages: [python]
signature: >-
  run_belt(weights: list[int], target: int, wanted: int) -> tuple[list[list[int]], list[int]]
rubric:
  - must_use: yield
    text: Yields the bags
cases:
  - requirement: Closes a bag when it reaches the target
    visible:
      - {args: [[120, 90, 200, 80], 200, 5], expect: [[[120, 90], [200], [80]], []]}
    hidden:
      - {args: [[50, 50, 49, 1, 300, 150], 150, 9], expect: [[[50, 50, 49, 1], [300], [150]], []]}
  - requirement: Yields a light last bag, but never an empty one
    hidden:
      - {args: [[70, 60], 500, 2], expect: [[[70, 60]], []]}
      - {args: [[100, 100], 200, 3], expect: [[[100, 100]], []]}
      - {args: [[], 100, 1], expect: [[], []]}
  - requirement: Takes no more apples than it needs
    visible:
      - {args: [[120, 90, 200, 80], 200, 1], expect: [[[120, 90]], [200, 80]]}
    hidden:
      - {args: [[250, 100, 100, 30], 200, 2], expect: [[[250], [100, 100]], [30]]}
      - {args: [[80, 90], 50, 0], expect: [[], [80, 90]]}
inputs:
  weights: {length: [0, 30], each: {range: [1, 300]}}
  target: {range: [1, 1000]}
  wanted: {range: [0, 30]}
hints:
  - >-
    A `for` loop over `apples` takes just one apple on each round. What would `list(apples)` do to
    the belt?
  - >-
    Add the apple first, and weigh the bag straight away. After you have yielded a bag, someone else
    has that list, so what do you fill next?
  - >-
    When the loop ends, some apples may be in a bag that was never yielded. One more test, after the
    loop, deals with them.
steps:
  - Start with an empty bag.
  - Take the apples one at a time, and add each to the bag.
  - If the bag now weighs at least the target, yield it, and start a new list.
  - After the last apple, yield the bag if there is anything in it.
mistakes:
  - file: mistakes/empties-the-belt.py
    kind: generators
    hint: >-
      Your bags are right, but no apples are left on the belt. How many do you take before you yield
      the first bag?
  - file: mistakes/drops-last-bag.py
    kind: missing-step
    hint: The last few apples vanish. What happens to a bag that is still light when the loop ends?
references:
  - https://docs.python.org/3/tutorial/classes.html#generators
reflection: >-
  Would your generator still work if the belt never ended? Would a function that returns a list of
  bags?
