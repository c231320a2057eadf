title: The parking meter
section: Repeating with while
difficulty: medium
concepts: [while-loops]
prerequisites: [conditions, arithmetic]
languages: [python]
cases:
  - requirement: Shows what is owed before each coin, and then the change
    visible:
      - {input: "80\n50\n20\n20\n", expect: "To pay: 80\nTo pay: 30\nTo pay: 10\nChange: 10\n"}
    hidden:
      - {input: "35\n200\n", expect: "To pay: 35\nChange: 165\n"}
      - {input: "101\n100\n5\n", expect: "To pay: 101\nTo pay: 1\nChange: 4\n"}
  - requirement: Stops as soon as the fee is paid
    visible:
      - {input: "60\n10\n50\n", expect: "To pay: 60\nTo pay: 50\nChange: 0\n"}
    hidden:
      - {input: "15\n20\n50\n10\n", expect: "To pay: 15\nChange: 5\n"}
  - requirement: Reads no coin when parking is free
    hidden:
      - {input: "0\n", expect: "Change: 0\n"}
inputs:
  fee: {type: int, range: [0, 200]}
  coins:
    type: "list[list[int]]"
    length: [1, 12]
    each: {length: 1, each: {one_of: [5, 10, 20, 50, 100, 200]}}
input_format: "{fee}\n{coins}\n200\n"
hints:
  - You do not know how many coins there will be. What tells the meter that it needs another?
  - >-
    Keep one variable for what is still owed. Each pass needs a new coin, so where does that
    `input()` belong?
  - >-
    After 50, 20 and 20 towards a fee of 80, the driver owes -10. How do you get the change from
    that?
steps:
  - Read the fee. That is what is owed at first.
  - While more than 0 is owed, print the amount, read a coin, and take its value off.
  - After the loop, what is owed is 0 or negative. Print it with the opposite sign, as the change.
mistakes:
  - file: mistakes/reads-one-coin.py
    kind: wrong-block
    hint: >-
      Your meter takes 50 off again and again, though the second coin is a 20. How many times does
      the line that reads a coin run?
  - file: mistakes/negative-change.py
    kind: operator
    hint: >-
      Your change is the right size, but negative. Is your variable what the driver owes the meter,
      or what the meter owes the driver?
reflection: >-
  The riddle in the lesson reads an answer before its loop as well as inside it. Why does the meter
  not need to read a coin before its loop?
