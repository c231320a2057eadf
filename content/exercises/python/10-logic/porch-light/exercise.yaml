title: The porch light
section: Combining conditions
difficulty: hard
concepts: [boolean-logic]
prerequisites: [branching]
languages: [python]
cases:
  - requirement: Follows a timer within one day
    visible:
      - {input: "auto\n18\n23\n20\n", expect: "Lit\n"}
    hidden:
      - {input: "auto\n18\n23\n18\n", expect: "Lit\n"}
      - {input: "auto\n18\n23\n23\n", expect: "Dark\n"}
      - {input: "auto\n18\n23\n17\n", expect: "Dark\n"}
  - requirement: Follows a timer that runs through midnight
    visible:
      - {input: "auto\n22\n6\n3\n", expect: "Lit\n"}
    hidden:
      - {input: "auto\n22\n6\n22\n", expect: "Lit\n"}
      - {input: "auto\n22\n6\n6\n", expect: "Dark\n"}
      - {input: "auto\n22\n6\n12\n", expect: "Dark\n"}
      - {input: "auto\n22\n0\n23\n", expect: "Lit\n"}
  - requirement: Treats equal start and end hours as never active
    hidden:
      - {input: "auto\n9\n9\n9\n", expect: "Dark\n"}
  - requirement: Lets the switch overrule the timer
    visible:
      - {input: "off\n22\n6\n3\n", expect: "Dark\n"}
    hidden:
      - {input: "on\n18\n23\n12\n", expect: "Lit\n"}
inputs:
  switch: {type: str, one_of: ["on", "off", auto]}
  start: {type: int, range: [0, 23]}
  end: {type: int, range: [0, 23]}
  now: {type: int, range: [0, 23]}
input_format: "{switch}\n{start}\n{end}\n{now}\n"
hints:
  - >-
    Leave the switch for later. Draw the hours 0 to 23 in a line, and shade a timer from 18 to 23.
    Then shade one from 22 to 6.
  - >-
    The second timer is in two pieces. No hour is both 22 or later and before 6, so which word joins
    those two tests?
  - >-
    Compare the start with the end to see which kind of timer you have, and keep `True` or `False`
    in a variable. Then combine that with the switch.
steps:
  - Read the switch and the three hours.
  - >-
    If the start is not after the end, the timer is active when the hour is at least the start and
    also before the end.
  - Otherwise, it is active when the hour is at least the start, or else before the end.
  - >-
    The light is lit if the switch is on, or if it is on auto and the timer is active. Print the
    matching word.
mistakes:
  - file: mistakes/never-past-midnight.py
    kind: missing-case
    hint: >-
      With a timer from 22 to 6, your light never comes on. Is there any hour that is at least 22
      and also less than 6?
  - file: mistakes/off-is-ignored.py
    kind: wrong-condition
    hint: >-
      Your light is lit while the switch is `off`. In which position of the switch should the timer
      have a say?
reflection: >-
  The hours go round in a circle. How could `% 24` let one test serve for both kinds of timer?
