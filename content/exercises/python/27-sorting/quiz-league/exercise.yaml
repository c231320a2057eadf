title: The quiz league's table
section: Sorting
difficulty: hard
concepts: [sorting]
prerequisites: [counting, tuples, branching]
languages: [python]
signature: "standings(matches: list[tuple[str, int, str, int]]) -> list[tuple[str, int]]"
cases:
  - requirement: Puts the most points first, and lists every team
    visible:
      - {args: [[[ants, 4, bats, 9]]], expect: [[bats, 3], [ants, 0]]}
    hidden:
      - args: [[[elks, 1, ants, 0], [elks, 2, bats, 1], [ants, 20, bats, 20]]]
        expect: [[elks, 6], [bats, 1], [ants, 1]]
      - args: [[[ants, 3, cubs, 5], [bats, 2, cubs, 2], [ants, 6, bats, 7]]]
        expect: [[bats, 4], [cubs, 4], [ants, 0]]
  - requirement: Breaks a tie on points by right answers
    visible:
      - args: [[[ants, 5, bats, 2], [cubs, 8, doves, 7]]]
        expect: [[cubs, 3], [ants, 3], [doves, 0], [bats, 0]]
    hidden:
      - {args: [[[doves, 9, ants, 2], [doves, 1, ants, 7]]], expect: [[doves, 3], [ants, 3]]}
      - {args: [[[ants, 2, doves, 9], [ants, 7, doves, 1]]], expect: [[doves, 3], [ants, 3]]}
  - requirement: Breaks any other tie by name
    hidden:
      - {args: [[[elks, 6, cubs, 6]]], expect: [[cubs, 1], [elks, 1]]}
      - args: [[[bats, 4, doves, 4], [cubs, 4, ants, 4]]]
        expect: [[ants, 1], [bats, 1], [cubs, 1], [doves, 1]]
  - requirement: Handles a league with no matches
    hidden:
      - {args: [[]], expect: []}
inputs:
  matches:
    length: [0, 30]
    each:
      each:
        - {one_of: [ants, bats, cubs, doves, elks]}
        - {range: [0, 20]}
        - {one_of: [ants, bats, cubs, doves, elks]}
        - {range: [0, 20]}
hints:
  - Do the adding up before any sorting. Which two totals does each team need?
  - >-
    Keep a dictionary of points and one of right answers. Update both teams in every match, even one
    that earns 0, or it will be missing from the table.
  - >-
    Sort with a key that is a tuple of three parts. Two go from high to low and the name goes from
    low to high, so `reverse=True` will not do. What turns a number's order round?
steps:
  - Start one dictionary for points and one for right answers.
  - >-
    For each match, add each team's 3, 1 or 0 points to its total, and its right answers to its
    other total.
  - Take the pairs of team and points from the first dictionary.
  - >-
    Sort them by a tuple of the negative points, the negative right answers and the name, and return
    the list.
mistakes:
  - file: mistakes/reverses-the-names.py
    kind: wrong-order
    hint: >-
      Teams that are level in everything come out from Z to A. Which parts of the key does
      `reverse=True` turn round?
  - file: mistakes/skips-right-answers.py
    kind: missing-step
    hint: >-
      Teams with equal points go straight into alphabetical order. What should be compared before
      their names?
references:
  - https://docs.python.org/3/howto/sorting.html#key-functions
reflection: >-
  Sorting keeps ties in their old order. How could three separate sorts give this table, and which
  would come first?
