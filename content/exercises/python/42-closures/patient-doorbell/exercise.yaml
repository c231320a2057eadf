title: The patient doorbell
section: Functions that remember
difficulty: hard
concepts: [closures]
prerequisites: [testing, tuples]
languages: [python]
signature: "try_doorbell(gap: int, events: list[tuple[str, int]]) -> list[str]"
rubric:
  - must_not_use: [class, global]
    text: Uses no class and no global variable
cases:
  - requirement: Waits for the gap after each ring
    visible:
      - args: [10, [[front, 0], [front, 4], [front, 9], [front, 12]]]
        expect: ["rang at 0, ignored 0", "rang at 12, ignored 2"]
    hidden:
      - args: [5, [[front, 3], [front, 8], [front, 12], [front, 13]]]
        expect: ["rang at 3, ignored 0", "rang at 8, ignored 0", "rang at 13, ignored 1"]
      - {args: [1, [[front, 7], [front, 7]]], expect: ["rang at 7, ignored 0"]}
  - requirement: Counts the ignored presses afresh after each ring
    hidden:
      - args: [10, [[front, 20], [front, 21], [front, 22], [front, 40], [front, 60]]]
        expect: ["rang at 20, ignored 0", "rang at 40, ignored 2", "rang at 60, ignored 0"]
  - requirement: Is silent while it is muted
    visible:
      - args: [5, [[mute, 0], [front, 1], [mute, 2], [front, 3]]]
        expect: ["rang at 3, ignored 1"]
    hidden:
      - args: [10, [[front, 0], [mute, 1], [mute, 2], [front, 3], [mute, 4], [front, 50]]]
        expect: ["rang at 0, ignored 0"]
  - requirement: Keeps two bells apart
    hidden:
      - args: [10, [[front, 0], [back, 1], [front, 2], [mute, 3], [back, 11]]]
        expect: ["rang at 0, ignored 0", "rang at 1, ignored 0", "rang at 11, ignored 0"]
inputs:
  gap: {range: [1, 30]}
  events: {length: [0, 30], each: {each: [{one_of: [front, back, mute]}, {range: [0, 100]}]}}
hints:
  - >-
    List what a bell has to remember between presses. There are three things, and one of them is
    changed by `mute` but read by `press`.
  - >-
    The very first press rings even at time 0. And does a press that is ignored make the wait any
    longer?
  - >-
    Make all three variables in `make_doorbell`. Each inner function needs its own `nonlocal` line,
    for the variables that it assigns to.
steps:
  - >-
    In the outer function, make variables for when the bell last rang, the presses ignored, and
    whether it is muted. So far it has never rung.
  - >-
    In the function for a press, work out whether the bell has rung before and that was less than
    the gap ago.
  - If so, or if it is muted, add 1 to the ignored presses.
  - Otherwise call the ringing function, then store the time and set the count to 0.
  - In the function for muting, turn the outer variable into its opposite.
  - Return both functions, without calling them.
mistakes:
  - file: mistakes/every-press-delays.py
    kind: wrong-block
    hint: >-
      Someone who keeps pressing never hears the bell again. Is the gap counted from the last press,
      or from the last ring?
  - file: mistakes/rang-at-zero.py
    kind: start-value
    hint: >-
      A first press soon after time 0 is ignored. Your bell acts as if it had rung at 0. How could
      it remember that it has never rung?
references:
  - https://docs.python.org/3/reference/simple_stmts.html#the-nonlocal-statement
reflection: >-
  With three variables and two functions, would a class be clearer? Where would you draw the line?
