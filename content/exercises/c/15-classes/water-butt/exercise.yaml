title: The water butt
section: Classes and constructors
difficulty: easy
concepts: [constructors]
prerequisites: [structs, vectors]
languages: [cpp]
signature:
  - "WaterButt(capacity: int)"
  - "rain(litres: int) -> int"
  - "draw(litres: int) -> int"
  - "level() -> int"
cases:
  - requirement: Collects rain, and spills what does not fit
    visible:
      - calls:
          - {WaterButt: [100]}
          - {rain: [70], expect: 0}
          - {rain: [50], expect: 20}
          - {draw: [30], expect: 30}
          - {level: [], expect: 70}
    hidden:
      - calls:
          - {WaterButt: [5]}
          - {rain: [5], expect: 0}
          - {rain: [1], expect: 1}
          - {rain: [0], expect: 0}
          - {level: [], expect: 5}
  - requirement: Starts empty
    hidden:
      - calls:
          - {WaterButt: [1]}
          - {level: [], expect: 0}
          - {draw: [1], expect: 0}
  - requirement: Gives no more than it has
    hidden:
      - calls:
          - {WaterButt: [50]}
          - {rain: [20], expect: 0}
          - {draw: [35], expect: 20}
          - {level: [], expect: 0}
          - {rain: [60], expect: 10}
inputs:
  capacity: {range: [1, 500]}
  litres: {range: [0, 1000]}
  calls: {length: [1, 30]}
hints:
  - A butt must remember two numbers between calls. Declare a private member for each.
  - >-
    Set the capacity in the initialiser list. The water needs a first value too, or it holds
    rubbish.
  - >-
    In `rain`, the butt keeps the smaller of the litres and its spare room. In `draw`, it gives the
    smaller of the litres and its water.
steps:
  - >-
    Give the class a member for the capacity, set by the constructor, and one for the water,
    starting at 0.
  - For rain, add as much as there is room for, and return the rest.
  - For drawing, subtract as much as is asked for and available, and return that amount.
  - For the level, return the water.
mistakes:
  - file: mistakes/draws-too-much.cpp
    kind: missing-case
    hint: >-
      Your level can fall below 0. How much can be drawn from a butt that holds less than is asked
      for?
  - file: mistakes/forgets-what-is-there.cpp
    kind: missing-step
    hint: A second shower fills your butt past its top. Is the room for rain the whole capacity?
reflection: Which rule about the water does every method keep? How does `private` help?
