title: Quiet seats
section: Strings and lists
pattern: Nested loops
difficulty: medium
concepts: [lists, conditions]
prerequisites: [loops]
signature: "quiet_seats(room: list[list[int]]) -> list[tuple[int, int]]"
any_order: true
cases:
  - requirement: Finds the free seats with nobody next to them
    visible:
      - {args: [[[1, 0, 0], [0, 0, 0], [0, 1, 0]]], expect: [[0, 2], [1, 2]]}
    hidden:
      - {args: [[[0, 0, 0], [0, 1, 0], [0, 0, 0]]], expect: [[0, 0], [0, 2], [2, 0], [2, 2]]}
      - {args: [[[0, 0], [0, 0]]], expect: [[0, 0], [0, 1], [1, 0], [1, 1]]}
  - requirement: Never offers a seat that is taken
    visible:
      - {args: [[[1, 0], [0, 1]]], expect: []}
    hidden:
      - {args: [[[1]]], expect: []}
  - requirement: Treats a wall as nobody
    visible:
      - {args: [[[0, 0, 0, 1]]], expect: [[0, 0], [0, 1]]}
    hidden:
      - {args: [[[0], [0], [1]]], expect: [[0, 0]]}
      - {args: [[[0]]], expect: [[0, 0]]}
inputs:
  room: {length: [1, 20], same_length: true, each: {length: [1, 20], each: {one_of: [0, 1]}}}
hints:
  - Start with a single seat, at `row` and `column`. Which five places in `room` decide whether it is quiet?
  - For a seat by a wall, some of those places do not exist. What has to be true of a row and a column before you may look there?
  - Write a small function that says whether a place is taken, and have it answer no for any place outside the room. Two loops, one inside the other, can then ask it about every seat.
steps:
  - Write a helper that says whether the place at a given row and column is taken.
  - Have it answer no if the row or the column is below 0 or past the last one. Only otherwise does it look in the room.
  - In the main function, start an empty list, and go through every column of every row.
  - For each seat, ask the helper about five places, which are the seat itself and those one step to its left, to its right, in front and behind.
  - If none of the five is taken, add the pair of row and column to the list.
  - After both loops, return the list.
mistakes:
  - file: mistakes/wraps-around.py
    kind: negative-index
    hint: Someone at one wall disturbs the seat at the opposite wall. In Python an index of -1 means the last item. What do you look at to the left of column 0?
  - file: mistakes/offers-taken-seats.py
    kind: missed-edge-case
    hint: You look at all four neighbours. What does your function say about a room with one seat, and someone in it?
  - file: mistakes/ignores-first-row-and-column.py
    kind: off-by-one
    hint: People in row 0 and column 0 go unnoticed by the seats behind and beside them. Does your test for being inside the room let index 0 through?
references:
  - https://docs.python.org/3/tutorial/datastructures.html#tuples-and-sequences
  - https://en.cppreference.com/w/cpp/container/vector
reflection: How many lines would you have to change if people on a diagonal disturbed a seat too? Could it be fewer?
