title: Paint for the fence
section: Where names live
difficulty: easy
concepts: [scope]
prerequisites: [functions, integer-division]
languages: [python]
signature: "tins_needed(length: int, height: int, coats: int) -> int"
rubric:
  - must_define: painted_area
  - must_not_use: global
cases:
  - requirement: Counts the tins for both sides
    visible:
      - {args: [6, 2, 1], expect: 2}
    hidden:
      - {args: [100, 3, 1], expect: 50}
  - requirement: Allows for every coat
    visible:
      - {args: [6, 2, 3], expect: 6}
    hidden:
      - {args: [1, 1, 4], expect: 1}
  - requirement: Buys a whole tin for what is left over
    hidden:
      - {args: [7, 1, 1], expect: 2}
      - {args: [1, 2, 4], expect: 2}
  - requirement: Buys nothing when there is no fence
    hidden:
      - {args: [0, 2, 2], expect: 0}
inputs:
  length: {range: [0, 100]}
  height: {range: [1, 3]}
  coats: {range: [1, 4]}
hints:
  - >-
    Add `print(tins_needed(6, 2, 1))` at the end, run it and read the error. Which function does
    `length` belong to, and which one is trying to use it?
  - Two values have to get into `painted_area`, and one has to get back out.
  - >-
    Give `painted_area` two parameters and a `return`. In `tins_needed`, store what the call gives
    back under the name `area`.
steps:
  - Give the area function parameters for the length and the height.
  - Make it return the area that it works out.
  - In the other function, hand the length and height to that call.
  - Store the call's result in a variable, for the last line to use.
mistakes:
  - file: mistakes/result-not-kept.py
    kind: scope
    hint: >-
      `painted_area` returns the area, but `tins_needed` still has no variable of that name. Where
      does the returned value go?
  - file: mistakes/area-not-returned.py
    kind: missing-return
    hint: The `area` in `tins_needed` is `None`. What does `painted_area` hand back when it ends?
reflection: >-
  Both functions can have a variable called `area`. Would anything change if you renamed just one of
  them?
