title: Carrying the minutes
section: References
difficulty: easy
concepts: [references]
prerequisites: [streams, pointers]
languages: [cpp]
rubric:
  - must_define: add_flight
cases:
  - requirement: Adds each flight to the log
    visible:
      - {input: "45 30 130\n", expect: "0 h 45 min\n1 h 15 min\n3 h 25 min\n"}
    hidden:
      - {input: "900 900 1\n", expect: "15 h 0 min\n30 h 0 min\n30 h 1 min\n"}
      - {input: "0 59\n", expect: "0 h 0 min\n0 h 59 min\n"}
  - requirement: Turns exactly 60 minutes into an hour
    hidden:
      - {input: "59 1 60\n", expect: "0 h 59 min\n1 h 0 min\n2 h 0 min\n"}
inputs:
  flights: {type: "list[int]", length: [1, 20], each: {range: [0, 900]}}
input_format: "{flights}\n"
hints:
  - Which of the three parameters must change the variables of `main`?
  - Put an `&` before the name of each of those. One `&` covers only one parameter.
  - >-
    Add the flight to the minutes. Move their whole hours across with `/`, and then keep the rest
    with `%`.
steps:
  - Make the hours and the minutes reference parameters.
  - Add the flight to the minutes.
  - Add the whole hours in the minutes to the hours.
  - Keep only the remainder as the minutes.
mistakes:
  - file: mistakes/minutes-by-value.cpp
    kind: argument-unchanged
    hint: The minutes in `main` never move from 0. Is that parameter a reference, or a copy?
  - file: mistakes/hours-stay-at-zero.cpp
    kind: argument-unchanged
    hint: >-
      The minutes are right, but the hours stay at 0. Is `hours` a reference? And do you add to it
      before you cut the minutes down?
reflection: What would the function and its call look like in C?
