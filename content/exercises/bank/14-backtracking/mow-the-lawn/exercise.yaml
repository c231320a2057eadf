title: Mow it in one go
section: Backtracking
pattern: Backtracking
difficulty: medium
concepts: [backtracking]
prerequisites: [recursion, grids]
languages: [python, cpp]
signature: "count_routes(lawn: list[str], turns: int) -> int"
cases:
  - requirement: Counts the routes over all the grass
    visible:
      - {args: [["...", "..."], 4], expect: 3}
    hidden:
      - {args: [["...", "...", "..."], 24], expect: 8}
      - {args: [["....", "....", "...."], 9], expect: 17}
  - requirement: Keeps to the limit on turns
    visible:
      - {args: [["...", "..."], 2], expect: 1}
    hidden:
      - {args: [["...", "..."], 3], expect: 2}
      - {args: [["..", ".."], 1], expect: 0}
      - {args: [["...", "...", "..."], 4], expect: 4}
  - requirement: Does not count the first move as a turn
    hidden:
      - {args: [["...."], 0], expect: 1}
      - {args: [[".", ".", "."], 0], expect: 1}
  - requirement: Goes round flower beds
    visible:
      - {args: [[".#.", ".#."], 9], expect: 0}
    hidden:
      - {args: [["...", ".#.", "..."], 3], expect: 2}
      - {args: [["...", "#.#"], 5], expect: 0}
      - {args: [[".#..", "....", "#..."], 8], expect: 4}
  - requirement: Handles a single square of grass
    hidden:
      - {args: [[".#", "##"], 0], expect: 1}
  - requirement: Is quick enough for 25 squares
    hidden:
      - {made_by: open_lawn, expect: 220}
time_limit: 4
slow: >-
  Your answers are right, but you follow routes that have already failed, or copy the lawn at every
  move. Could you refuse a bad move before you make it, and share one record of the cut squares?
inputs:
  lawn: {length: [1, 5], each: {length: [1, 5], alphabet: ".#"}, same_length: true}
  turns: {range: [0, 24]}
hints:
  - Halfway along a route, what must you know to go on? It is more than where the mower stands.
  - >-
    Pass on the square, the direction of the last move and the turns that are left. Keep one shared
    record of the grass that is still uncut.
  - >-
    Cut the square on arrival. If no grass is left, that is one route. Otherwise add up the routes
    through each uncut neighbour. Either way, put the grass back before you return.
steps:
  - Record which squares of grass are uncut. Start at the top left, with no direction yet.
  - >-
    On arriving at a square, count no routes if too many turns have been used. Otherwise mark it as
    cut.
  - If no grass is uncut, count one route.
  - >-
    For each uncut neighbour, add the routes from there. The move uses a turn if there was an
    earlier move in another direction.
  - Mark the square as uncut again, and return the count.
mistakes:
  - file: mistakes/first-move-turns.py
    kind: start-value
    hint: >-
      You find no route down a single column with 0 turns. Which way does your mower face before its
      first move?
  - file: mistakes/never-restores-grass.py
    kind: backtracking
    hint: >-
      Your count is wrong when the mower has a choice of ways. When you come back to try another
      direction, are the squares of the last attempt still marked as cut?
  - file: mistakes/returns-before-undoing.py
    kind: early-return
    hint: >-
      Your count goes wrong after the first complete route. When you return from its last square, do
      you put that square back?
reflection: How could you notice early that a route has cut the remaining grass into two parts?
