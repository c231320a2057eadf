title: Keeping to the hints
section: Saying what kind of value
difficulty: medium
concepts: [type-hints]
prerequisites: [debugging, dictionaries]
languages: [python]
signature: "try_laps(lines: list[str]) -> tuple[list[str], dict[str, int]]"
cases:
  - requirement: Reads a lap as a tuple with a number
    visible:
      - {args: [["red 61"]], expect: [["('red', 61)"], {red: 61}]}
    hidden:
      - {args: [["green 0"]], expect: [["('green', 0)"], {green: 0}]}
  - requirement: Keeps the shortest time of each kart
    hidden:
      - args: [["red 100", "red 99", "blue 61", "red 120"]]
        expect:
          - ["('red', 100)", "('red', 99)", "('blue', 61)", "('red', 120)"]
          - {red: 99, blue: 61}
      - {args: [["blue 61", "blue 61"]], expect: [["('blue', 61)", "('blue', 61)"], {blue: 61}]}
  - requirement: Passes over a lap that was not finished
    visible:
      - args: [["red 61", "blue out", "red 58"]]
        expect: [["('red', 61)", "('blue', None)", "('red', 58)"], {red: 58}]
    hidden:
      - args: [["red out", "red 61", "red out"]]
        expect: [["('red', None)", "('red', 61)", "('red', None)"], {red: 61}]
      - {args: [["blue out"]], expect: [["('blue', None)"], {}]}
inputs:
  lines:
    length: [0, 20]
    each:
      one_of:
        ["red 61", "red 58", "red 99", "red 100", "red 120", "red out", "blue 61", "blue out",
         "green 0"]
hints:
  - >-
    Take the complaints in order. What does `read_time("61")` return now, and what does its hint
    promise?
  - Square brackets on a `return` line make a list. How do you return two values as a tuple?
  - >-
    `read_lap` may hand you `None` as the time. Deal with that before you compare or store it, and
    remember that 0 is a real time.
steps:
  - Turn a time that is made of digits into a whole number before returning it.
  - Return the kart and its time as a tuple.
  - When going through the laps, skip one whose time is missing, before any comparing.
mistakes:
  - file: mistakes/zero-counts-as-out.py
    kind: none
    hint: >-
      A lap of 0 seconds goes missing. Does your test ask whether the time is `None`, or something
      looser?
  - file: mistakes/out-as-zero.py
    kind: wrong-constant
    hint: >-
      A kart that dropped out has a best lap of 0. Which value does `Optional[int]` offer for no
      time at all?
references:
  - https://docs.python.org/3/library/typing.html
reflection: Which of the three faults would have given wrong answers without any error message?
