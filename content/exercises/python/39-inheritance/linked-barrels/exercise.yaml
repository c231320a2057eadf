title: Linked rain barrels
section: Building on a class
difficulty: hard
concepts: [inheritance]
prerequisites: [classes, formatting]
languages: [python]
signature: "rain(sizes: list[int], showers: list[int]) -> tuple[list[int], int, str]"
rubric:
  - must_call: [super]
    text: Builds on `Barrel` through `super()`
cases:
  - requirement: Fills the first barrel before the next
    visible:
      - {args: [[10, 5], [4]], expect: [[0], 4, "4/10 > 0/5"]}
    hidden:
      - {args: [[6, 6], [6, 0, 1]], expect: [[0, 0, 0], 7, "6/6 > 1/6"]}
      - {args: [[3, 9], []], expect: [[], 0, "0/3 > 0/9"]}
  - requirement: Reports only what the last barrel spills
    visible:
      - {args: [[10, 5], [12, 7]], expect: [[0, 4], 15, "10/10 > 5/5"]}
    hidden:
      - {args: [[2, 3], [9, 4]], expect: [[4, 4], 5, "2/2 > 3/3"]}
  - requirement: Works along a row of any length
    hidden:
      - {args: [[4, 3, 8], [10]], expect: [[0], 10, "4/4 > 3/3 > 3/8"]}
      - {args: [[1, 2, 3, 4, 5], [7, 20]], expect: [[0, 12], 15, "1/1 > 2/2 > 3/3 > 4/4 > 5/5"]}
      - {args: [[5], [8]], expect: [[3], 5, "5/5"]}
inputs:
  sizes: {length: [1, 6], each: {range: [1, 50]}}
  showers: {length: [0, 10], each: {range: [0, 100]}}
hints:
  - >-
    Think of just one linked barrel and "the next one", whatever that is. Each method does what an
    ordinary barrel does, and then asks the next.
  - >-
    `super().pour(litres)` fills this barrel and hands you the overflow. Where does that go, and
    whose answer is the real spill?
  - >-
    Ask the next barrel through its methods, not its `water`. If it is linked too, its own `stored`
    and `__str__` take care of the rest of the row.
steps:
  - >-
    When a linked barrel is made, let the base class set up the size and the water, then store the
    next barrel.
  - >-
    To pour, use the base class's method, pour what it returns into the next barrel, and return what
    that one returns.
  - For the water stored, add the next barrel's answer to the base class's.
  - For the text, join the base class's text and the next barrel's with the arrow.
mistakes:
  - file: mistakes/looks-one-ahead.py
    kind: inheritance
    hint: >-
      With three barrels, your `stored` misses the third. Does the `water` of the next barrel
      include the barrels after it?
  - file: mistakes/overflow-as-spill.py
    kind: dropped-result
    hint: >-
      You report water as spilled although the next barrel caught it. What do you do with the answer
      of its `pour`?
references:
  - https://docs.python.org/3/tutorial/classes.html#inheritance
reflection: >-
  Your class never asks whether the next barrel is linked or ordinary. Why does it not need to?
