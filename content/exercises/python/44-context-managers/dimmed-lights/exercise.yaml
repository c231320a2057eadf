title: Dimming the lights
section: Always tidying up
difficulty: easy
concepts: [context-managers]
prerequisites: [dictionaries, exceptions]
languages: [python]
signature: "perform(start: int, first: int, second: int, mishap: bool) -> list[str]"
cases:
  - requirement: Sets the level for the block, and puts the old one back
    visible:
      - {args: [90, 40, 10, false], expect: ["scene 40", "song 10", "scene 40", "end 90"]}
    hidden:
      - {args: [0, 100, 0, false], expect: ["scene 100", "song 0", "scene 100", "end 0"]}
      - {args: [55, 55, 20, false], expect: ["scene 55", "song 20", "scene 55", "end 55"]}
  - requirement: Puts it back after an exception, and lets the exception through
    visible:
      - {args: [90, 40, 10, true], expect: ["scene 40", "song 10", mishap, "end 90"]}
    hidden:
      - {args: [5, 0, 70, true], expect: ["scene 0", "song 70", mishap, "end 5"]}
inputs:
  start: {range: [0, 100]}
  first: {range: [0, 100]}
  second: {range: [0, 100]}
  mishap: {one_of: [true, false]}
hints:
  - >-
    Once you have set the new level, the old one is gone from the dictionary. What has to happen
    first?
  - The scene plays at your `yield`. Which lines go above it, and which below?
  - >-
    A mishap is raised at the `yield`. Put that in a `try`, and restore the level in `finally`, with
    no `except`.
steps:
  - Keep the present brightness in a local variable.
  - Set the new brightness.
  - Let the block run.
  - Whether or not it raised an exception, set the brightness to the one that you kept.
mistakes:
  - file: mistakes/stays-dim.py
    kind: missing-case
    hint: >-
      After a mishap your lights stay dim. Does the line after `yield` run when the block raises an
      exception?
  - file: mistakes/hides-the-mishap.py
    kind: exceptions
    hint: >-
      The lights come back, but nobody outside hears of the mishap. What does your `except` do to
      the exception?
references:
  - https://docs.python.org/3/library/contextlib.html#contextlib.contextmanager
reflection: >-
  Two blocks are open at once, and each puts back a different level. Where are those two levels
  kept?
