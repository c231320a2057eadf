title: Lanes that merge
section: Values one at a time
difficulty: hard
concepts: [generators]
prerequisites: [exceptions, aliasing]
languages: [python]
signature: "open_bridge(queues: list[str], count: int) -> tuple[str, list[str]]"
rubric:
  - must_use: yield
    text: Yields the cars
cases:
  - requirement: Lets the lanes take turns
    hidden:
      - {args: [[ab, xy], 4], expect: [axby, ["", ""]]}
      - {args: [[abcd], 9], expect: [abcd, [""]]}
  - requirement: Passes over a lane that has run out
    visible:
      - {args: [[abc, k, xy], 10], expect: [akxbyc, ["", "", ""]]}
    hidden:
      - {args: [["", ab, "", xyz], 9], expect: [axbyz, ["", "", "", ""]]}
  - requirement: Ends when there are no cars
    hidden:
      - {args: [[], 3], expect: ["", []]}
      - {args: [["", ""], 3], expect: ["", ["", ""]]}
  - requirement: Takes a car only when it is asked for
    visible:
      - {args: [[abc, k, xy], 2], expect: [ak, [bc, "", xy]]}
    hidden:
      - {args: [[a, klm, xyz], 4], expect: [akxl, ["", m, yz]]}
inputs:
  queues: {length: [0, 6], each: {length: [0, 8], alphabet: abcdefghijklmnopqrstuvwxyz}}
  count: {range: [0, 50]}
hints:
  - >-
    You cannot ask a lane how long it is. The only way to learn that it is empty is to call `next`
    on it. What happens then?
  - >-
    One round is a `for` loop over the lanes, with a `try` around each single `next`. How will you
    know that no more rounds are needed?
  - >-
    During a round, collect the lanes that gave a car in a new list, and use that for the next
    round. Yield each car before you touch the next lane.
steps:
  - Repeat rounds for as long as there are lanes left.
  - At the start of a round, make an empty list for the lanes that are still open.
  - Try to take one car from each lane in turn. If the lane has run out, go on to the next.
  - Otherwise note the lane as still open, and yield the car at once.
  - After the round, carry on with only the lanes that are still open.
mistakes:
  - file: mistakes/ends-at-first-empty.py
    kind: early-return
    hint: >-
      The bridge closes as soon as one lane is empty. What should happen to the cars in the other
      lanes?
  - file: mistakes/takes-a-whole-round.py
    kind: generators
    hint: >-
      Cars vanish from lanes whose turn has not come. Do you take a car from every lane before you
      yield the first?
references:
  - https://docs.python.org/3/tutorial/classes.html#generators
reflection: >-
  `zip` also takes one value from each of several iterators. In which two ways does it differ from
  what was needed here?
