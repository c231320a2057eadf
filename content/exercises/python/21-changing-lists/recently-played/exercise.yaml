title: Recently played
section: Changing a list
difficulty: medium
concepts: [aliasing]
prerequisites: [lists, while-loops]
languages: [python]
signature: "play(recent: list[str], song: str, limit: int)"
changes: recent
cases:
  - requirement: Puts a new song at the front
    visible:
      - {args: [[tide, echo], dawn, 5], expect: [dawn, tide, echo]}
    hidden:
      - {args: [[], rain, 1], expect: [rain]}
  - requirement: Moves a song that is there already
    visible:
      - {args: [[tide, echo, dawn], echo, 3], expect: [echo, tide, dawn]}
    hidden:
      - {args: [[rain, gold], rain, 4], expect: [rain, gold]}
  - requirement: Drops the oldest songs
    visible:
      - {args: [[tide, echo], dawn, 2], expect: [dawn, tide]}
    hidden:
      - {args: [[one, two, six, ten], new, 2], expect: [new, one]}
      - {args: [[one, two, six, ten], ten, 1], expect: [ten]}
inputs:
  recent:
    length: [0, 10]
    distinct: true
    each: {length: [1, 8], alphabet: abcdefghijklmnopqrstuvwxyz}
  song: {length: [1, 8], alphabet: abcdefghijklmnopqrstuvwxyz}
  limit: {range: [1, 10]}
hints:
  - >-
    There are three jobs: take the song from its old place, put it at the front, and shorten the
    list. Which method does each?
  - >-
    `remove` fails for a song that has not been played before. What can you ask first?
  - >-
    `recent = recent[:limit]` would shorten only a new list. Pop from the end instead, for as long
    as there are too many.
steps:
  - If the song is in the list, remove it.
  - Insert the song at index 0.
  - While the list is longer than the limit, pop its last item.
mistakes:
  - file: mistakes/slices-a-new-list.py
    kind: argument-unchanged
    hint: >-
      The caller's list ends up too long. A slice makes a new list. Which list does the caller still
      have?
  - file: mistakes/drops-only-one.py
    kind: missing-case
    hint: You drop one song at most. How many must go if the list holds five and the limit is 2?
references:
  - https://docs.python.org/3/tutorial/datastructures.html#more-on-lists
reflection: What would go wrong if you inserted the song first and called `remove` afterwards?
