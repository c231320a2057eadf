title: Only the bare planks
section: Union-find
pattern: Union-find
difficulty: medium
concepts: [union-find]
prerequisites: [lists]
languages: [python, cpp]
signature: "planks_painted(n: int, stretches: list[tuple[int, int]]) -> list[int]"
time_limit: 3
cases:
  - requirement: Paints only the planks that are still bare
    visible:
      - {args: [8, [[1, 2], [5, 6], [0, 7]]], expect: [2, 2, 4]}
    hidden:
      - {args: [9, [[0, 1], [7, 8], [3, 5], [1, 7]]], expect: [2, 2, 3, 2]}
      - {args: [7, [[2, 4], [3, 5], [1, 2], [0, 5]]], expect: [3, 1, 1, 1]}
      - {args: [6, [[0, 1], [2, 3], [0, 3], [0, 4]]], expect: [2, 2, 0, 1]}
  - requirement: Walks in either direction
    visible:
      - {args: [5, [[3, 1], [2, 2]]], expect: [3, 0]}
    hidden:
      - {args: [6, [[5, 4], [4, 0]]], expect: [2, 4]}
  - requirement: Handles a finished fence, and no volunteers
    hidden:
      - {args: [3, [[0, 2], [2, 2], [0, 2]]], expect: [3, 0, 0]}
      - {args: [1, [[0, 0]]], expect: [1]}
      - {args: [4, []], expect: []}
  - requirement: Is quick enough for 80,000 volunteers
    hidden:
      - {made_by: ever_longer_walks}
slow: >-
  Your answers are right, but each volunteer steps over painted planks one by one. Could a painted
  plank tell you where the next bare one is?
inputs:
  n: {range: [1, 100000]}
  stretches: {length: [0, 80000], each: {each: [{range: [0, n - 1]}, {range: [0, n - 1]}]}}
hints:
  - >-
    A plank is painted at most once, so the painting is cheap. What do the later volunteers spend
    their time on?
  - >-
    Think of a run of painted planks, with the bare plank just after it, as a group. Which member
    would be most useful as its leader?
  - >-
    When you paint a plank, point it at the next one. Finding a leader then jumps to the next bare
    plank. Add a plank `n` that is never painted, so that there always is one.
steps:
  - Let every plank point to itself, with one extra plank beyond the end.
  - >-
    For each volunteer, start from the lower end of the stretch and follow the pointers to a bare
    plank, shortening the chain as you go.
  - >-
    While that plank lies within the stretch, count it, point it at the next plank, and follow the
    pointers on again.
  - Note each volunteer's count, and return the notes.
mistakes:
  - file: mistakes/misses-last-plank.py
    kind: off-by-one
    hint: Your volunteers stop one plank short. How many planks lie on the way from 1 to 2?
  - file: mistakes/only-walks-up.py
    kind: missing-case
    hint: Your volunteer with `(3, 1)` paints nothing. Which end of that stretch is the lower?
  - file: mistakes/no-plank-beyond.py
    kind: boundary
    hint: You run off the fence once its last plank is painted. Where does that plank point then?
reflection: >-
  Here it matters which of two leaders stays the leader. What would break if the smaller group
  always joined the larger?
