title: From the train to the bus
section: Two pointers
pattern: Two pointers
difficulty: easy
concepts: [two-pointers]
prerequisites: [lists, while-loops]
languages: [python, cpp]
signature: "waits(trains: list[int], buses: list[int], walk: int) -> list[int]"
cases:
  - requirement: Finds the wait for each train
    visible:
      - {args: [[10, 12, 30], [11, 20, 40], 3], expect: [7, 5, 7]}
    hidden:
      - {args: [[50], [1, 2, 3, 3, 60, 70], 0], expect: [10]}
      - {args: [[4, 4, 4], [9, 20], 1], expect: [4, 4, 4]}
  - requirement: Catches a bus that leaves at that very minute
    visible:
      - {args: [[5, 9], [7, 10], 2], expect: [0, -1]}
    hidden:
      - {args: [[0], [0, 5], 0], expect: [0]}
  - requirement: Gives -1 when no bus is left
    hidden:
      - {args: [[3, 8], [], 2], expect: [-1, -1]}
      - {args: [[1, 20, 30], [6], 4], expect: [1, -1, -1]}
  - requirement: Handles a day without trains
    hidden:
      - {args: [[], [4], 1], expect: []}
  - requirement: Is quick enough for 400,000 buses
    hidden:
      - {made_by: busy_station}
slow: >-
  Your answers are right, but for each train you start again from the first bus, or you remove buses
  from the front of the list, which moves all the others. Could one position mark the buses that are
  of no more use?
inputs:
  trains: {length: [0, 400000], each: {range: [0, 1000000]}, sorted: true}
  buses: {length: [0, 400000], each: {range: [0, 1000000]}, sorted: true}
  walk: {range: [0, 1000]}
hints:
  - If the passengers of one train miss a bus, what about those of the next train?
  - Keep your place in `buses` from one train to the next.
  - >-
    For each train, move on past every bus that leaves before `arrival + walk`. Stay on the bus that
    you reach: the next train may use it too.
steps:
  - Start at the first bus.
  - For each train, add the walk to its arrival to get the minute at the stop.
  - Move on through the buses while there is one and it leaves before that minute.
  - If a bus remains, record its time less that minute. Otherwise record -1.
mistakes:
  - file: mistakes/misses-exact-bus.py
    kind: boundary
    hint: >-
      Passengers who reach the stop at 7 miss the bus at 7 in your answer. Which buses should you
      pass over?
  - file: mistakes/skips-one-bus.py
    kind: wrong-condition
    hint: >-
      Some of your waits are for a bus that has already left. How many buses can go by between two
      trains?
  - file: mistakes/counts-the-walk.py
    kind: wrong-variable
    hint: >-
      Each of your waits is too long by `walk`. From which minute do the passengers wait at the
      stop?
reflection: Which part of your solution would go wrong if the trains were not sorted?
