title: The stamp card
section: Objects of your own
difficulty: easy
concepts: [classes]
prerequisites: [functions, conditions]
languages: [python]
signature:
  - "StampCard(needed: int)"
  - "buy() -> bool"
  - "stamps() -> int"
cases:
  - requirement: Starts empty, and gets a stamp for each paid drink
    visible:
      - calls:
          - {StampCard: [5]}
          - {buy: [], expect: false}
          - {buy: [], expect: false}
          - {stamps: [], expect: 2}
    hidden:
      - calls:
          - {StampCard: [3]}
          - {stamps: [], expect: 0}
  - requirement: Gives the drink after the last stamp free
    visible:
      - calls:
          - {StampCard: [2]}
          - {buy: [], expect: false}
          - {buy: [], expect: false}
          - {buy: [], expect: true}
          - {stamps: [], expect: 0}
    hidden:
      - calls:
          - {StampCard: [3]}
          - {buy: [], expect: false}
          - {buy: [], expect: false}
          - {buy: [], expect: false}
          - {stamps: [], expect: 3}
          - {stamps: [], expect: 3}
          - {buy: [], expect: true}
  - requirement: Starts again after a free drink
    hidden:
      - calls:
          - {StampCard: [1]}
          - {buy: [], expect: false}
          - {buy: [], expect: true}
          - {buy: [], expect: false}
          - {buy: [], expect: true}
      - calls:
          - {StampCard: [2]}
          - {buy: [], expect: false}
          - {buy: [], expect: false}
          - {buy: [], expect: true}
          - {buy: [], expect: false}
          - {stamps: [], expect: 1}
inputs:
  needed: {range: [1, 10]}
  calls: {length: [1, 30]}
hints:
  - A card has to remember two numbers between drinks. Which are they, and which of them changes?
  - >-
    Store both on `self` in `__init__`. `stamps` is taken as the name of a method, so call the count
    something else.
  - >-
    In `buy`, ask whether the card is full before you add anything. One branch sets the count to 0,
    and the other adds 1.
steps:
  - When a card is made, store the number needed, and a count of 0.
  - >-
    To buy, first compare the count with the number needed. If they are equal, set the count to 0
    and say that the drink is free.
  - Otherwise add 1 to the count, and say that it is not.
  - To report the stamps, return the count.
mistakes:
  - file: mistakes/resets-a-local.py
    kind: scope
    hint: >-
      After a free drink your card is still full. Does the line that empties it change the object,
      or a local variable?
  - file: mistakes/free-too-soon.py
    kind: off-by-one
    hint: >-
      Your free drink comes one too soon. With `needed` at 2, how many drinks are paid for first?
references:
  - https://docs.python.org/3/tutorial/classes.html#a-first-look-at-classes
reflection: Why can a plain function `buy()`, with only local variables, not do this job?
