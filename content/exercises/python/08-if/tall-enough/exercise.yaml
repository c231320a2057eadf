title: Tall enough to ride
section: Choosing with if
difficulty: easy
concepts: [conditions]
prerequisites: [arithmetic, formatting]
languages: [python]
cases:
  - requirement: Lets a tall rider on
    visible:
      - {input: "135\n", expect: "Climb aboard\n"}
    hidden:
      - {input: "220\n", expect: "Climb aboard\n"}
  - requirement: Tells a short rider how much is missing
    visible:
      - {input: "112\n", expect: "Come back in 8 cm\n"}
    hidden:
      - {input: "95\n", expect: "Come back in 25 cm\n"}
  - requirement: Gets the heights at the limit right
    hidden:
      - {input: "120\n", expect: "Climb aboard\n"}
      - {input: "119\n", expect: "Come back in 1 cm\n"}
inputs:
  height: {type: int, range: [50, 220]}
input_format: "{height}\n"
hints:
  - >-
    There are two possible replies, and every rider gets exactly one. What question about the height
    decides which?
  - >-
    "At least 120" includes someone who is exactly 120 cm tall. Which comparison does that?
  - >-
    Print `Climb aboard` under the `if`. Under the `else`, subtract the height from 120 to get the
    missing centimetres.
steps:
  - Read the height as a whole number.
  - If it is 120 or more, print the welcome.
  - Otherwise, subtract it from 120, and print the other message with that number in it.
mistakes:
  - file: mistakes/turns-away-120.py
    kind: boundary
    hint: >-
      A rider of exactly 120 cm is told to come back in 0 cm. Does your comparison include the limit
      itself?
  - file: mistakes/both-messages.py
    kind: wrong-block
    hint: >-
      A tall rider gets both of your messages. What would make the second one run only when the
      condition is false?
reflection: How would you write the same program with `<` in the condition? What else has to change?
