title: The nearest depot
section: Graph search
pattern: Graph search
difficulty: medium
concepts: [graph-search]
prerequisites: [lists, sorting]
languages: [python, cpp]
signature: "nearest_depots(n: int, roads: list[tuple[int, int]], depots: list[int]) -> list[int]"
time_limit: 3
cases:
  - requirement: Gives each village its nearest depot
    visible:
      - {args: [4, [[0, 1], [1, 2], [2, 3]], [0, 3]], expect: [0, 0, 3, 3]}
    hidden:
      - args:
          - 6
          - [[1, 0], [2, 1], [3, 2], [4, 3], [5, 4], [5, 1]]
          - [0, 3]
        expect: [0, 0, 3, 3, 3, 0]
      - {args: [3, [[0, 1], [1, 2], [2, 2], [1, 0]], [0, 1]], expect: [0, 1, 1]}
  - requirement: Settles a tie by the lower number
    visible:
      - {args: [3, [[0, 1], [1, 2]], [2, 0]], expect: [0, 0, 2]}
    hidden:
      - {args: [6, [[4, 0], [0, 2], [2, 5], [5, 3], [2, 1]], [4, 3]], expect: [4, 3, 3, 3, 4, 3]}
  - requirement: Gives -1 where no depot can reach
    visible:
      - {args: [3, [[1, 2]], [2]], expect: [-1, 2, 2]}
    hidden:
      - {args: [2, [[0, 1]], []], expect: [-1, -1]}
      - {args: [1, [], [0]], expect: [0]}
  - requirement: Is quick enough for 60,000 villages
    hidden:
      - {made_by: long_valley}
slow: >-
  Your answers are right, but you search the county again for each depot or each village. Could all
  the depots set out together?
inputs:
  n: {range: [1, 60000]}
  roads: {length: [0, 60000], each: {each: [{range: [0, n - 1]}, {range: [0, n - 1]}]}}
  depots: {length: [0, n], each: {range: [0, n - 1]}, distinct: true}
hints:
  - >-
    Picture ploughs leaving every depot at the same moment, and spreading along all the roads at one
    speed. Who serves a village?
  - >-
    One queue can start with all the depots in it. What does a village pass on to the neighbours
    that it finds?
  - >-
    In a tie, the plough that is earlier in the queue gets there first, and its followers stay ahead
    too. In what order should the depots join the queue?
steps:
  - List the neighbours of each village, entering every road at both ends.
  - Note -1 for every village, and then note that each depot serves its own village.
  - Put all the depots in one queue, the lowest number first.
  - >-
    Take the village at the front. Give its depot to each neighbour that has none, and add those
    neighbours at the back.
  - When the queue is empty, return the notes.
mistakes:
  - file: mistakes/ties-by-list-order.py
    kind: assumes-sorted
    hint: >-
      Your distances are right, but a tie goes to the depot that is listed first. Which should serve
      village 1 when `depots` is `[2, 0]`?
  - file: mistakes/takes-newest-first.py
    kind: wrong-order
    hint: >-
      One depot takes villages that are nearer to another. Do you go on from the village that has
      waited longest, or from the one that you found last?
  - file: mistakes/one-way-roads.py
    kind: missing-step
    hint: >-
      Your ploughs drive a road only from its first village to its second. How does a depot at 2
      reach village 1 along `(1, 2)`?
reflection: Why does sorting the depots once settle ties that only arise many roads away?
