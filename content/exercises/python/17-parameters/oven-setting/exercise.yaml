title: Set the oven
section: Defaults and keyword arguments
difficulty: easy
concepts: [parameters]
prerequisites: [functions, formatting]
languages: [python]
signature: "try_oven(given: str, degrees: int, fan: bool) -> str"
cases:
  - requirement: Works with no arguments
    visible:
      - {args: [nothing, 100, false], expect: "180 C"}
  - requirement: Works with only a temperature
    visible:
      - {args: [degrees, 200, false], expect: "200 C"}
    hidden:
      - {args: [degrees, 100, true], expect: "100 C"}
  - requirement: Works with only `fan`
    visible:
      - {args: [fan, 100, true], expect: "160 C fan"}
    hidden:
      - {args: [fan, 100, false], expect: "180 C"}
  - requirement: Works with both, named in any order
    hidden:
      - {args: [both, 250, true], expect: "230 C fan"}
      - {args: [both, 140, false], expect: "140 C"}
inputs:
  given: {one_of: [nothing, degrees, fan, both]}
  degrees: {range: [100, 250]}
hints:
  - >-
    `oven()` has to work with nothing in its brackets. Where can the 180 come from?
  - >-
    Both parameters need a default, and they must be called `degrees` and `fan`, since `try_oven`
    uses those names.
  - There are two possible strings, and `fan` chooses between them. Only one has 20 taken off.
steps:
  - Give the function its two parameters, the temperature first, each with its default.
  - If the fan is on, return the temperature less 20, followed by the C and the word fan.
  - Otherwise return the temperature as it is, followed by the C.
mistakes:
  - file: mistakes/no-defaults.py
    kind: wrong-arguments
    hint: >-
      Your `oven` works only when it is given both arguments. What should `degrees` and `fan` be
      when a call leaves them out?
  - file: mistakes/fan-not-cooler.py
    kind: missing-step
    hint: Your fan oven is as hot as an ordinary one. What should `oven(fan=True)` do to the 180?
references:
  - https://docs.python.org/3/tutorial/controlflow.html#default-argument-values
reflection: What would `oven(True)` return, and why is that not what the caller meant?
