title: The freezer's buttons
section: Defaults and keyword arguments
difficulty: hard
concepts: [parameters]
prerequisites: [functions, boolean-logic]
languages: [python]
signature: "try_press(given: str, setting: int, step: int, low: int, high: int) -> int"
cases:
  - requirement: Moves freely when no limit is given
    visible:
      - {args: [setting, -18, 0, 0, 0], expect: -17}
    hidden:
      - {args: [step, -50, -50, 0, 0], expect: -100}
      - {args: [low, 50, 50, 0, 0], expect: 100}
      - {args: [high, 0, -1, 0, 0], expect: -1}
  - requirement: Stops at a limit
    visible:
      - {args: [low, -18, -5, -20, 0], expect: -20}
    hidden:
      - {args: [all, 2, 6, -9, 5], expect: 5}
  - requirement: Treats 0 as a limit like any other
    hidden:
      - {args: [high, 0, 1, 0, 0], expect: 0}
      - {args: [low, 0, -1, 0, 0], expect: 0}
  - requirement: Goes no further past a limit
    visible:
      - {args: [high, 7, 2, 0, 4], expect: 7}
    hidden:
      - {args: [all, -30, -2, -24, -10], expect: -30}
  - requirement: Takes an ordinary step back towards the limits
    hidden:
      - {args: [all, 9, -2, -5, 4], expect: 7}
      - {args: [all, -30, 3, -24, -10], expect: -27}
  - requirement: Stays put for a step of 0
    hidden:
      - {args: [all, 8, 0, -5, 4], expect: 8}
inputs:
  given: {one_of: [setting, step, low, high, all]}
  setting: {range: [-50, 50]}
  step: {range: [-50, 50]}
  low: {range: [-50, 50]}
  high: {range: [low, 50]}
hints:
  - A freezer's limit could well be 0 or below. Which default can mean that there is no limit?
  - >-
    Only one limit matters for any press: `high` if the step goes up, and `low` if it goes down.
  - >-
    When an upward press would end above `high`, the answer is either `high` or the old setting.
    Compare `press(3, 2, high=4)` with `press(7, 2, high=4)` to see which.
steps:
  - Give the step a default of 1, and both limits a default of None.
  - Work out where the press would end if there were no limits.
  - >-
    If the step goes up, there is a high limit, and the press would end above it, return the greater
    of the old setting and that limit.
  - Do the mirror image for a step that goes down and the low limit.
  - Otherwise return where the press would end.
mistakes:
  - file: mistakes/zero-means-no-limit.py
    kind: none
    hint: >-
      A limit of 0 does not stop your freezer. How can you tell `high=0` from a call that gives no
      `high` at all?
  - file: mistakes/jumps-to-the-limit.py
    kind: missing-case
    hint: >-
      `press(7, 2, high=4)` goes up, yet your setting falls to 4. What should happen when the
      setting is past the limit already?
references:
  - https://docs.python.org/3/tutorial/controlflow.html#keyword-arguments
reflection: >-
  What happens if you compare `wanted > high` before you have asked whether `high` is `None`?
