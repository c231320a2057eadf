title: The whole party, or none
section: Always tidying up
difficulty: hard
concepts: [context-managers]
prerequisites: [aliasing, exceptions]
languages: [python]
signature: "book(parties: list[list[tuple[str, int]]]) -> tuple[dict[int, list[str]], int]"
cases:
  - requirement: Keeps a booking that goes well
    visible:
      - {args: [[[["a", 1], ["b", 1]], [["c", 2]]]], expect: [{1: ["a", "b"], 2: ["c"]}, 0]}
    hidden:
      - {args: [[[]]], expect: [{}, 0]}
  - requirement: Takes back all of a booking that fails
    visible:
      - {args: [[[["a", 1]], [["b", 2], ["c", 1], ["d", 1]]]], expect: [{1: ["a"]}, 1]}
    hidden:
      - {args: [[[["a", 3], ["b", 3], ["c", 3]]]], expect: [{}, 1]}
      - {args: [[[["b", 4], ["a", 4]], [["c", 4]]]], expect: [{4: ["b", "a"]}, 1]}
  - requirement: Does so for any kind of exception
    hidden:
      - {args: [[[["a", 2]], [["b", 2], ["c", 0]]]], expect: [{2: ["a"]}, 1]}
  - requirement: Leaves the rooms fit for the next booking
    hidden:
      - args: [[[["a", 1]], [["b", 1], ["c", 1]], [["d", 1]], [["e", 2], ["f", 1]]]]
        expect: [{1: ["a", "d"]}, 2]
inputs:
  parties:
    length: [0, 5]
    each: {length: [0, 5], each: {each: [{length: 1, alphabet: abcdef}, {range: [0, 4]}]}}
hints:
  - >-
    Save the rooms before the `yield`. If you saved `rooms.copy()`, and the block appended a guest
    to room 1, what would your copy's room 1 hold?
  - >-
    `rooms = saved` only moves a name of your own. How do you change the dictionary that `book` is
    holding, so that it also loses the new keys?
  - >-
    Copy each list as you save. Around the `yield`, catch `Exception`, use `clear` and `update` on
    `rooms`, and end with `raise`.
steps:
  - Make a new dictionary with a copy of each room's list of guests.
  - Let the block run, and catch any exception from it.
  - After an exception, empty the dictionary that you were given, and fill it from the saved one.
  - Raise the exception again.
mistakes:
  - file: mistakes/shares-the-lists.py
    kind: aliasing
    hint: >-
      New rooms are taken back, but a guest who joined an old room stays. Does your saved dictionary
      have lists of its own?
  - file: mistakes/moves-only-the-name.py
    kind: argument-unchanged
    hint: >-
      Nothing is taken back at all. Do you change the dictionary that you were given, or only point
      your own name `rooms` at another?
  - file: mistakes/keeps-new-rooms.py
    kind: missing-step
    hint: A room that the failed party opened is still in use. Does `update` ever remove a key?
references:
  - https://docs.python.org/3/library/contextlib.html#contextlib.contextmanager
reflection: >-
  Why is `finally` the wrong tool here, when it was the right one for putting the lights back?
