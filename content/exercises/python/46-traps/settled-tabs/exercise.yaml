title: Tabs that will not go away
section: Five well-known traps
difficulty: medium
concepts: [traps]
prerequisites: [aliasing, tuples]
languages: [python]
signature: "drop_settled(tabs: list[tuple[float, list[float]]])"
changes: tabs
cases:
  - requirement: Removes a settled tab, and keeps the others
    hidden:
      - {args: [[[5.0, [2.0]], [2.0, [2.0]], [3.0, []]]], expect: [[5.0, [2.0]], [3.0, []]]}
      - {args: [[]], expect: []}
  - requirement: Removes settled tabs that stand side by side
    visible:
      - {args: [[[2.0, [2.0]], [3.0, [1.5, 2.0]], [4.0, []]]], expect: [[4.0, []]]}
    hidden:
      - {args: [[[1.5, [1.5]], [1.5, [1.5]], [1.5, [1.5]]]], expect: []}
  - requirement: Is exact to the penny
    visible:
      - {args: [[[0.8, [0.7, 0.1]], [5.0, [4.99]]]], expect: [[5.0, [4.99]]]}
    hidden:
      - {args: [[[0.3, [0.29, 0.01]]]], expect: []}
      - {args: [[[0.29, [0.28]]]], expect: [[0.29, [0.28]]]}
      - {args: [[[100.0, [99.99]]]], expect: [[100.0, [99.99]]]}
      - {args: [[[3.0, [1.5, 1.5]]]], expect: []}
      - args: [[[0.8, [0.29, 0.29, 0.1, 0.1, 0.01]]]]
        expect: [[0.8, [0.29, 0.29, 0.1, 0.1, 0.01]]]
inputs:
  tabs:
    length: [0, 10]
    each:
      each:
        - {one_of: [0.29, 0.3, 0.8, 1.5, 2.0, 3.0, 4.0, 5.0, 100.0]}
        - {length: [0, 5], each: {one_of: [0.01, 0.1, 0.28, 0.29, 0.7, 1.5, 2.0, 4.99, 99.99]}}
hints:
  - >-
    Try each example by itself. Print `0.7 + 0.1` for the first, and print each `tab` that the loop
    visits for the second.
  - >-
    Whole numbers add up exactly. How do you turn 0.29 pounds into 29 pence, given that `0.29 * 100`
    is a shade under 29?
  - >-
    Compare in pence, with `round` on each amount. Loop over a copy of `tabs`, and remove from
    `tabs` itself.
steps:
  - Write a helper that turns pounds into the nearest whole number of pence.
  - Go through a copy of the list of tabs.
  - Add up each tab's payments in pence, and compare that with what is owed in pence.
  - If it is enough, remove the tab from the original list.
mistakes:
  - file: mistakes/cuts-off-a-penny.py
    kind: rounding
    hint: >-
      Payments of 0.29 and 0.01 do not settle 0.30 in your code. What does `int` make of `0.29 *
      100`?
  - file: mistakes/skips-the-neighbour.py
    kind: traps
    hint: >-
      Of two settled tabs side by side, the second stays. Which list does your loop go through while
      you remove from `tabs`?
  - file: mistakes/compares-floats.py
    kind: floats
    hint: >-
      Payments of 0.70 and 0.10 do not settle 0.80 in your code. What does Python print for `0.7 +
      0.1`?
references:
  - https://docs.python.org/3/faq/programming.html
reflection: How would you store the amounts if you were writing the shop's program from the start?
