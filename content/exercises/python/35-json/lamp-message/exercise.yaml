title: A message for the lamp
section: Saving data as JSON
difficulty: easy
concepts: [json]
prerequisites: [dictionaries, conditions]
languages: [python]
signature: "lamp_message(room: str, level: int) -> str"
rubric:
  - must_import: [json]
    text: Uses the `json` module
cases:
  - requirement: Describes a lamp that is on
    visible:
      - {args: [hall, 40], expect: '{"room": "hall", "on": true, "level": 40}'}
    hidden:
      - {args: [porch, 1], expect: '{"room": "porch", "on": true, "level": 1}'}
      - {args: ["back room", 100], expect: '{"room": "back room", "on": true, "level": 100}'}
  - requirement: Describes a lamp that is off
    visible:
      - {args: [loft, 0], expect: '{"room": "loft", "on": false, "level": null}'}
  - requirement: Is good JSON whatever is in the room's name
    hidden:
      - {args: ['the "den"', 70], expect: '{"room": "the \"den\"", "on": true, "level": 70}'}
      - {args: ['up\down', 0], expect: '{"room": "up\\down", "on": false, "level": null}'}
      - args: ["cook's room", 5]
        expect: "{\"room\": \"cook's room\", \"on\": true, \"level\": 5}"
inputs:
  room: {length: [1, 20], alphabet: "abcdefghijklmnopqrstuvwxyz \"'\\"}
  level: {range: [0, 100]}
hints:
  - >-
    Do not put the text together yourself. Which Python value has the same shape as the lamp's
    message?
  - Which Python values turn into `true`, `false` and `null`? None of them is a string.
  - >-
    Make a dictionary with the keys `room`, `on` and `level`, and return what `json.dumps` makes of
    it.
steps:
  - Work out whether the lamp is on.
  - Make a dictionary with the room, that answer, and the level or Python's value for nothing.
  - Turn the dictionary into JSON text, and return the text.
mistakes:
  - file: mistakes/python-text.py
    kind: wrong-function
    hint: >-
      Your text has single quotes and `True`, which is how Python shows a dictionary. Which function
      writes it as JSON?
  - file: mistakes/null-in-quotes.py
    kind: wrong-type
    hint: >-
      Your message has `"null"` in quotes, which is a string of four letters. Which Python value
      becomes a bare `null`?
references:
  - https://docs.python.org/3/library/json.html
reflection: >-
  What would go wrong with the room `the "den"` if you built the message with an f-string?
