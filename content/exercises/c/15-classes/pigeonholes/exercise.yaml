title: The pigeonholes
section: Classes and constructors
difficulty: medium
concepts: [constructors]
prerequisites: [structs, vectors]
languages: [cpp]
signature:
  - "Pigeonholes(count: int)"
  - "deliver(hole: int)"
  - "collect(hole: int) -> int"
  - "fullest() -> int"
cases:
  - requirement: Keeps the letters of each hole
    visible:
      - calls:
          - {Pigeonholes: [4]}
          - {deliver: [3]}
          - {deliver: [1]}
          - {deliver: [3]}
          - {fullest: [], expect: 3}
          - {collect: [3], expect: 2}
          - {fullest: [], expect: 1}
    hidden:
      - calls:
          - {Pigeonholes: [1000]}
          - {deliver: [1000]}
          - {fullest: [], expect: 1000}
          - {collect: [1000], expect: 1}
          - {collect: [1000], expect: 0}
  - requirement: Starts with every hole empty
    hidden:
      - calls:
          - {Pigeonholes: [2]}
          - {fullest: [], expect: 0}
          - {collect: [1], expect: 0}
          - {collect: [2], expect: 0}
      - calls:
          - {Pigeonholes: [1]}
          - {deliver: [1]}
          - {collect: [1], expect: 1}
          - {fullest: [], expect: 0}
  - requirement: Names the lowest hole of a tie
    hidden:
      - calls:
          - {Pigeonholes: [5]}
          - {deliver: [4]}
          - {deliver: [2]}
          - {fullest: [], expect: 2}
          - {deliver: [4]}
          - {fullest: [], expect: 4}
inputs:
  count: {range: [1, 1000]}
  hole: {range: [1, count]}
  calls: {length: [1, 30]}
hints:
  - >-
    One member is enough: a vector with a count for each hole. When do you first know how long it
    must be?
  - >-
    The initialiser list can call the constructor of the vector. `letters(count, 0)`, with round
    brackets, makes `count` zeros.
  - >-
    Hole 1 is at index 0. In `fullest`, start from 0 letters and no hole, and move on only for a
    larger count.
steps:
  - Give the class a vector, which the constructor fills with one zero for each hole.
  - To deliver, add 1 at the index of that hole.
  - To collect, remember the count, set it to 0, and return what you remembered.
  - >-
    For the fullest, go through the counts, and remember a hole when it has more than any before it.
    Start from none.
mistakes:
  - file: mistakes/vector-is-local.cpp
    kind: scope
    hint: >-
      Your member vector is empty. A declaration with a type, in the body of the constructor, makes
      a new variable. How do you set up the member itself?
  - file: mistakes/braces-list-the-items.cpp
    kind: constructors
    hint: >-
      Your vector always has two items, and the first is not 0. What is the difference between
      `{count, 0}` and `(count, 0)`?
reflection: Why does the class need no member for `count`?
