title: The haunted jukebox
section: Five well-known traps
difficulty: hard
concepts: [traps]
prerequisites: [classes, closures, debugging]
languages: [python]
signature: "evening(songs: list[int], events: list[tuple[str, str, int]]) -> list[list[int]]"
cases:
  - requirement: Gives each button its own song
    visible:
      - args: [[7, 8, 9], [[yard, press, 0], [yard, press, 2], [yard, press, 1]]]
        expect: [[], [], [7, 9, 8]]
    hidden:
      - {args: [[300, 40], [[yard, press, 0], [yard, press, 2]]], expect: [[], [], [300, 300]]}
  - requirement: Gives each jukebox its own queue
    visible:
      - {args: [[7, 512], [[bar, press, 0], [hall, press, 1]]], expect: [[7], [512], []]}
    hidden:
      - {args: [[5], [[hall, press, 0]]], expect: [[], [5], []]}
  - requirement: Cancels a song, whatever its number
    visible:
      - {args: [[512], [[yard, press, 0], [yard, cancel, 512]]], expect: [[], [], []]}
    hidden:
      - args: [[3, 999], [[bar, press, 1], [bar, press, 0], [bar, cancel, 999], [bar, cancel, 4]]]
        expect: [[3], [], []]
  - requirement: Cancels every copy of the song, and nothing else
    hidden:
      - args:
          - [6, 2, 9]
          -
            - [bar, press, 2]
            - [bar, press, 0]
            - [bar, press, 0]
            - [bar, press, 1]
            - [bar, press, 0]
            - [bar, cancel, 6]
        expect: [[9, 2], [], []]
  - requirement: Goes on using the list that it was given
    hidden:
      - args: [[1, 2], [[yard, press, 0], [yard, cancel, 1], [yard, press, 1]]]
        expect: [[], [], [2]]
inputs:
  songs: {length: [1, 5], each: {range: [1, 999]}}
  events:
    length: [0, 20]
    each: {each: [{one_of: [bar, hall, yard]}, {one_of: [press, cancel]}, {range: [0, 999]}]}
hints:
  - >-
    Test one thing at a time: two jukeboxes, then the first of several buttons, then cancelling song
    7 and song 512, then a song that is queued twice in a row.
  - >-
    Two faults are in `__init__`. When is the default list made, and when does each lambda look at
    `song`?
  - >-
    Two are in `cancel`: how it compares, and what it changes while it loops. The screen holds the
    yard's list, so change that list and do not replace it.
steps:
  - Let the queue default to nothing, and make a new list only in that case.
  - Give each button its own copy of the song, fixed when the button is made.
  - To cancel, compare songs for equality, not for being the same object.
  - Collect the songs to keep, and put them into the existing queue in place of its contents.
mistakes:
  - file: mistakes/replaces-the-queue.py
    kind: aliasing
    hint: >-
      After a cancel, the screen no longer follows the yard's queue. Does `cancel` change the list,
      or give `self.queue` a new one?
  - file: mistakes/same-object.py
    kind: comparison
    hint: Song 6 can be cancelled, but not song 512. Are two equal numbers always the same object?
  - file: mistakes/skips-a-copy.py
    kind: traps
    hint: >-
      When a song is queued twice in a row, one copy survives. What happens to the next item when
      you remove one during the loop?
  - file: mistakes/last-song-only.py
    kind: scope
    hint: Every button plays the last song. What is `song` by the time that a button is pressed?
references:
  - https://docs.python.org/3/faq/programming.html
reflection: >-
  Which of the four faults would a test with one jukebox, one song and small numbers have found?
