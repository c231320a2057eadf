title: Restless rhythms
section: Backtracking
pattern: Backtracking
difficulty: easy
concepts: [backtracking]
prerequisites: [recursion, lists]
languages: [python, cpp]
signature: "rhythms(notes: list[int], beats: int) -> list[list[int]]"
any_order: true
cases:
  - requirement: Lists every way to fill the bar
    visible:
      - {args: [[1, 2, 3], 4], expect: [[1, 2, 1], [1, 3], [3, 1]]}
    hidden:
      - {args: [[4, 1, 2], 5], expect: [[4, 1], [1, 4], [2, 1, 2]]}
      - {args: [[3, 2], 5], expect: [[3, 2], [2, 3]]}
  - requirement: Lets a length come back after another
    hidden:
      - {args: [[1, 2], 6], expect: [[1, 2, 1, 2], [2, 1, 2, 1]]}
      - {args: [[3, 1], 9], expect: [[1, 3, 1, 3, 1]]}
  - requirement: Lets one note fill the bar
    visible:
      - {args: [[5, 2], 5], expect: [[5]]}
    hidden:
      - {args: [[1], 1], expect: [[1]]}
  - requirement: Returns an empty list when there is no way
    visible:
      - {args: [[2], 4], expect: []}
    hidden:
      - {args: [[7, 9], 3], expect: []}
      - {args: [[2, 4], 7], expect: []}
  - requirement: Is quick enough for 16 beats
    hidden:
      - {made_by: long_bar}
slow: >-
  Your answers are right, but you build whole rows of notes before you test them. Once a row is too
  long, or has a length twice in a row, can more notes mend it?
inputs:
  notes: {length: [1, 9], each: {range: [1, 9]}, distinct: true}
  beats: {range: [1, 16]}
hints:
  - Suppose that the bar begins with a 1. What is left to fill, and which note may not come next?
  - >-
    Write a function that is given the beats that remain, and tries each length that fits and
    differs from the last note so far.
  - >-
    Add the note, call the function for the rest, and take the note off again. When no beats remain,
    keep a copy of the bar.
steps:
  - Keep the bar so far, and a list of finished bars.
  - >-
    To fill the remaining beats, first see whether there are none. If so, add a copy of the bar to
    the finished ones.
  - >-
    Otherwise go through the lengths, passing over any that is too long or equals the last note of
    the bar.
  - >-
    For each of the others, add it to the bar, fill what then remains in the same way, and remove
    it.
  - Start with the whole bar to fill, and return the finished bars.
mistakes:
  - file: mistakes/keeps-no-copy.py
    kind: shared-data
    hint: >-
      You have the right number of rhythms, but they are all empty. What happens to a list that you
      have stored, when you take its notes off again?
  - file: mistakes/each-length-once.py
    kind: wrong-condition
    hint: >-
      You miss `[1, 2, 1]`. Must a note differ from all the earlier ones, or only from one of them?
  - file: mistakes/assumes-rising-notes.py
    kind: assumes-sorted
    hint: >-
      You miss rhythms when a long note is listed before a short one. If one length does not fit,
      may a later one?
reflection: >-
  If you only had to count the rhythms, which two facts about the bar so far would be enough?
