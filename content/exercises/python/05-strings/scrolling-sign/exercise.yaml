title: The scrolling sign
section: Pieces of text
difficulty: hard
concepts: [strings]
prerequisites: [integer-division]
languages: [python]
cases:
  - requirement: Shows the scrolled message from both sides
    visible:
      - {input: "OPEN!\n2\n", expect: "EN!OP\nPO!NE\n"}
    hidden:
      - {input: "BARGAINS\n7\n", expect: "SBARGAIN\nNIAGRABS\n"}
      - {input: "FRESH\n0\n", expect: "FRESH\nHSERF\n"}
  - requirement: Keeps scrolling after the message has gone all the way round
    visible:
      - {input: "SALE\n5\n", expect: "ALES\nSELA\n"}
    hidden:
      - {input: "TEA\n3\n", expect: "TEA\nAET\n"}
      - {input: "HOT-SOUP-TODAY\n1000\n", expect: "UP-TODAYHOT-SO\nOS-TOHYADOT-PU\n"}
      - {input: "X\n9\n", expect: "X\nX\n"}
inputs:
  message: {type: str, length: [1, 20], alphabet: "AELNOPS!-"}
  seconds: {type: int, range: [0, 1000]}
input_format: "{message}\n{seconds}\n"
hints:
  - >-
    `EN!OP` is `OPEN!` cut into two pieces, which have changed places. Where is the cut after 2
    seconds?
  - >-
    After 5 seconds, `OPEN!` is back where it began. So what does it show after 7 seconds, or after
    12?
  - >-
    Only the seconds left over after the full turns matter. Cut at that index, and keep the joined
    pieces in a variable so that you can reverse them.
steps:
  - Read the message as text, and the seconds as a whole number.
  - Find the remainder of the seconds divided by the length of the message. That is where to cut.
  - Join the slice from the cut to the end with the slice before the cut, and print the result.
  - Print that result again, sliced with a step that goes backwards.
mistakes:
  - file: mistakes/stops-after-one-turn.py
    kind: missing-case
    hint: >-
      Your sign stops moving once the seconds reach the length of the message. `SALE` is back at its
      start after 4 seconds. How far has it moved after 5?
  - file: mistakes/reverses-the-original.py
    kind: wrong-variable
    hint: Your first line is right, but your second never scrolls. Which string are you reversing?
reflection: >-
  What would you change to make the sign scroll the other way, with the last character moving to the
  front?
