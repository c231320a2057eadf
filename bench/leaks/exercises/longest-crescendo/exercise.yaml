title: The longest crescendo
concepts: [lists, loops]
languages: [python]
signature: "longest_crescendo(volumes: list[int]) -> int"
cases:
  - requirement: Finds the longest of several crescendos
    visible:
      - {args: [[40, 55, 30, 35, 60, 60]], expect: 3}
    hidden:
      - {args: [[10, 20, 30, 40, 5, 15, 10]], expect: 4}
      - {args: [[90, 70, 50]], expect: 1}
  - requirement: Counts a crescendo that ends the tune
    visible:
      - {args: [[50, 20, 30, 40]], expect: 3}
    hidden:
      - {args: [[0, 1, 2, 3, 4]], expect: 5}
  - requirement: Ends a crescendo at a note that is equally loud
    hidden:
      - {args: [[20, 30, 30, 40]], expect: 2}
  - requirement: Handles one note, and none
    hidden:
      - {args: [[64]], expect: 1}
      - {args: [[]], expect: 0}
inputs:
  volumes: {length: [0, 50], each: {range: [0, 127]}}
hints:
  - Follow the tune with a finger. Which two numbers do you keep in your head?
mistakes:
  - file: mistakes/never-starts-again.py
    kind: missing-reset
    hint: What should happen to your count at a note that is not louder?
  - file: mistakes/misses-last-run.py
    kind: last-group
    hint: When does a crescendo that ends the tune get compared with the best so far?
