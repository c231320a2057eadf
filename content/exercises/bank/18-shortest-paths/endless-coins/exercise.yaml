title: A glitch in the game
section: Shortest paths
pattern: Shortest paths
difficulty: hard
concepts: [shortest-paths]
prerequisites: [graph-search, nested-loops]
languages: [python, cpp]
signature: "broken_rooms(n: int, doors: list[tuple[int, int, int]]) -> list[int]"
cases:
  - requirement: Finds a lap that gains coins, and the rooms beyond it
    visible:
      - {args: [4, [[0, 1, 5], [1, 2, -3], [2, 1, 2], [2, 3, 50]]], expect: [1, 2, 3]}
    hidden:
      - args:
          - 4
          - [[0, 3, -1000000], [0, 1, 0], [1, 2, -1], [2, 1, 0], [2, 3, 1000000]]
        expect: [1, 2, 3]
      - args:
          - 5
          - [[3, 4, 9], [2, 3, 9], [1, 2, 9], [0, 1, 900], [0, 0, -1], [0, 1, -900]]
        expect: [0, 1, 2, 3, 4]
      - args:
          - 5
          - [[4, 0, -5], [3, 4, 1], [2, 3, 1], [1, 2, 1], [0, 1, 1]]
        expect: [0, 1, 2, 3, 4]
      - {args: [1, [[0, 0, -1]]], expect: [0]}
  - requirement: Accepts gains that have a limit
    visible:
      - {args: [2, [[0, 1, -4], [1, 0, 4]]], expect: []}
    hidden:
      - {args: [5, [[3, 4, -1], [2, 3, -1], [1, 2, -1], [0, 1, -1]]], expect: []}
      - {args: [1, []], expect: []}
  - requirement: Leaves out rooms that the player cannot reach
    visible:
      - {args: [3, [[1, 2, -1], [2, 1, -1], [2, 0, 1]]], expect: []}
    hidden:
      - {args: [4, [[0, 2, 1], [2, 2, -2], [1, 1, -2], [1, 3, 0], [0, 3, 4]]], expect: [2]}
  - requirement: Handles totals beyond 32 bits
    hidden:
      - {made_by: rich_room, expect: [0]}
  - requirement: Is quick enough for 300 rooms
    hidden:
      - {made_by: deep_dungeon, expect: [296, 297, 298, 299]}
slow: >-
  Your answers are right, but you try every route, or go on doing laps. After how many rounds over
  the doors must every total that has a limit have reached it?
inputs:
  n: {range: [1, 300]}
  doors:
    length: [0, 1000]
    each: {each: [{range: [0, n - 1]}, {range: [0, n - 1]}, {range: [-1000000, 1000000]}]}
hints:
  - >-
    Look for the least that a player can have paid in each room. If a room is not broken, need the
    best route to it visit any room twice?
  - >-
    Try every door, `n` times over, keeping improvements. What does it mean if a door still improves
    a room after that? Take care that a room never reached improves nothing.
  - >-
    A room beyond a gaining lap may need millions of rounds before its own total moves. Mark the
    rooms that still improve, and then mark everything that they lead to.
steps:
  - Note 0 paid in room 0, and every other room as not reached.
  - >-
    As many times as there are rooms, go through all the doors. From a room that is reached, lower
    the amount paid in the next room if this door does better.
  - Go through the doors again, and mark as broken each room that a door would still improve.
  - Spread the marks along the doors to every room that a broken room leads to.
  - Return the marked rooms in order.
mistakes:
  - file: mistakes/marks-do-not-spread.py
    kind: shortest-paths
    hint: >-
      You find the lap, but miss some rooms that it leads to. A player can do a billion laps first:
      does any toll on the way matter then?
  - file: mistakes/large-number-for-unreached.py
    kind: start-value
    hint: >-
      You report rooms that the player can never enter. If a large number stands for "not reached",
      what does a negative toll do to it?
  - file: mistakes/one-round-only.py
    kind: assumes-sorted
    hint: >-
      You call rooms broken in a game with no laps at all. If the doors are listed from the far end,
      how many rounds does it take to reach the last room?
reflection: How could you find one gaining lap itself, to put in your bug report?
