title: The trolley that cannot turn left
section: Graph search
pattern: Graph search
difficulty: hard
concepts: [graph-search]
prerequisites: [grids, tuples]
languages: [python, cpp]
signature: "fewest_moves(floor: list[str]) -> int"
cases:
  - requirement: Finds the fewest moves to a bay
    visible:
      - {args: [["...", "#.X"]], expect: 3}
    hidden:
      - {args: [["...X", ".#..", "X..."]], expect: 2}
      - {args: [["X."]], expect: 0}
      - {args: [["....", "###.", "#X#.", "#..."]], expect: 9}
  - requirement: Gives -1 when no bay can be reached
    visible:
      - {args: [[".#", ".X"]], expect: -1}
    hidden:
      - {args: [["..", ".."]], expect: -1}
      - {args: [[".#X"]], expect: -1}
  - requirement: Crosses its own track where that helps
    visible:
      - {args: [["...#", "##.#", "#..X", "#..#"]], expect: 9}
    hidden:
      - {args: [["..#", "#.#", "...", "..X"]], expect: 9}
  - requirement: Is quick enough for 120 rows of 120 squares
    hidden:
      - {made_by: far_bay, expect: 179}
slow: >-
  Your answers are right, but you follow many routes that arrive on the same square facing the same
  way. Can a later one of those ever do better than the first?
inputs:
  floor: {length: [1, 120], same_length: true, each: {length: [1, 120], alphabet: ".#X"}}
hints:
  - In the third example the trolley stands on one square twice. What is different the second time?
  - >-
    What the trolley can do next depends on its square and on the way it faces. Treat each such pair
    as a place of its own, with at most two moves out of it.
  - >-
    Search those places nearest first, and remember which pairs you have seen. With the directions
    listed clockwise, a right turn is the next one in the list.
steps:
  - List the four directions clockwise, starting with east.
  - >-
    Start a queue with the first square, facing east, after no moves, and mark that square and
    direction as seen.
  - Take the entry at the front. If its square is a bay, return its moves.
  - >-
    Try its own direction and the next one clockwise. If the square that way can be entered, and is
    new with that direction, mark it and add it with one more move.
  - If the queue runs out, return -1.
mistakes:
  - file: mistakes/each-square-once.py
    kind: graph-search
    hint: >-
      Your trolley never returns to a square, so it cannot circle round. Is a square entered from
      the north as good as the same square entered from the west?
  - file: mistakes/turns-both-ways.py
    kind: missing-case
    hint: >-
      Your trolley takes routes that its wheel does not allow. When it faces south, which two
      squares can it roll to?
  - file: mistakes/turns-left.py
    kind: wrong-order
    hint: >-
      Your trolley turns the wrong way. Row numbers grow towards the south: what happens to the row
      when it turns right from facing east?
reflection: >-
  If the trolley could make one left turn in the whole trip, what would you add to each place that
  you search?
