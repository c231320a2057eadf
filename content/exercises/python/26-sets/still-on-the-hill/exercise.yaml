title: Still out on the hill
section: Sets
difficulty: easy
concepts: [sets]
prerequisites: [lists, functions]
languages: [python]
signature: "still_out(runners: int, scanned: list[int]) -> set[int]"
cases:
  - requirement: Finds the runners who have not come in
    visible:
      - {args: [5, [2, 4, 2]], expect: [1, 3, 5]}
    hidden:
      - {args: [3, []], expect: [1, 2, 3]}
      - {args: [6, [6, 1]], expect: [2, 3, 4, 5]}
  - requirement: Gives an empty set when everyone is back
    visible:
      - {args: [2, [2, 1]], expect: []}
    hidden:
      - {args: [1, [1, 1, 1]], expect: []}
  - requirement: Ignores numbers from the other race
    hidden:
      - {args: [4, [9, 3, 5, 1]], expect: [2, 4]}
inputs:
  runners: {range: [1, 30]}
  scanned: {length: [0, 60], each: {range: [1, 40]}}
hints:
  - >-
    Think of two sets: everyone who started this race, and every number that has been scanned.
  - >-
    `set` takes a `range` as well as a list. Which range runs from 1 up to and including `runners`?
  - You want what is in the set of starters but not in the set of scans. One operator does that.
steps:
  - Make a set of the numbers from 1 to the number of runners.
  - Make a set of the numbers scanned.
  - Take the second set away from the first, and return the result.
mistakes:
  - file: mistakes/misses-last-runner.py
    kind: off-by-one
    hint: The runner with the highest number is never in your answer. Where does your `range` stop?
  - file: mistakes/subtracts-backwards.py
    kind: wrong-order
    hint: >-
      You return the scans that are not in this race, and not the runners who have no scan. Which
      set should come before the `-`?
references:
  - https://docs.python.org/3/tutorial/datastructures.html#sets
reflection: Could sets alone tell you how often number 2 was scanned? What would you use?
