title: Changing trams
section: Shortest paths
pattern: Shortest paths
difficulty: hard
concepts: [shortest-paths]
prerequisites: [heaps, dictionaries, tuples]
languages: [python, cpp]
signature: "quickest_ride(n: int, tracks: list[tuple[int, int, int, int]], change: int) -> long"
time_limit: 5
cases:
  - requirement: Adds the time for each change of line
    visible:
      - {args: [3, [[0, 1, 1, 2], [1, 2, 2, 3]], 4], expect: 9}
    hidden:
      - {args: [4, [[1, 0, 1, 1], [2, 1, 2, 1], [3, 2, 1, 1]], 10], expect: 23}
      - {args: [2, [[0, 1, 3, 6]], 100], expect: 6}
      - {args: [3, [[0, 1, 1, 1], [1, 2, 2, 1], [0, 2, 3, 3]], 0], expect: 2}
  - requirement: Stays on a slower line when that saves time in the end
    visible:
      - {args: [3, [[0, 1, 1, 2], [0, 1, 2, 5], [1, 2, 2, 3]], 4], expect: 8}
    hidden:
      - {args: [4, [[0, 1, 1, 1], [1, 3, 2, 1], [0, 2, 2, 2], [2, 1, 2, 2]], 5], expect: 5}
      - {args: [3, [[0, 1, 1, 2], [0, 1, 2, 9], [1, 2, 2, 3]], 4], expect: 9}
  - requirement: Gives -1 when there is no journey
    visible:
      - {args: [3, [[0, 1, 7, 1]], 0], expect: -1}
    hidden:
      - {args: [4, [[0, 1, 1, 1], [2, 3, 1, 1], [1, 1, 2, 1]], 2], expect: -1}
      - {args: [2, [], 1], expect: -1}
  - requirement: Handles times beyond 32 bits
    hidden:
      - {args: [3, [[0, 1, 1, 1000000000], [1, 2, 2, 1000000000]], 1000000000], expect: 3000000000}
  - requirement: Is quick enough for a stop with thousands of lines
    hidden:
      - {made_by: grand_interchange, expect: 1001000001}
slow: >-
  Your answers are right, but for each line that reaches a stop you try all the other lines there.
  Which arrival at a stop is the only one worth changing from?
inputs:
  n: {range: [2, 30000]}
  tracks:
    length: [0, 30000]
    each:
      each:
        - {range: [0, n - 1]}
        - {range: [0, n - 1]}
        - {range: [1, 30000]}
        - {range: [1, 1000000000]}
  change: {range: [0, 1000000000]}
hints:
  - >-
    In the second example, the earliest arrival at stop 1 is not the best one. What else do you need
    to know about an arrival?
  - >-
    Treat each pair of a stop and a line as a place of its own. If a thousand lines call at a stop,
    how many ways to change does that make?
  - >-
    Give each stop one more place: the pavement. Stepping down to it costs `change`, and boarding
    any line from it is free. Start on the pavement at stop 0.
steps:
  - >-
    Treat each stop as several places: one for each of its lines, and one for the pavement.
  - >-
    Enter each track, in both directions, as a move from its line's place and as a move from the
    pavement. Both arrive on that line.
  - >-
    Settle places in order of time, starting from the pavement at stop 0. Return the time as soon as
    you take any place at the last stop.
  - >-
    From each newly settled place, offer its moves, and also offer that stop's pavement for the time
    of a change.
  - If the offers run out, return -1.
mistakes:
  - file: mistakes/one-time-for-each-stop.py
    kind: shortest-paths
    hint: >-
      You keep only the earliest arrival at each stop. Could a later one, on the right line already,
      get away sooner?
  - file: mistakes/first-tram-is-a-change.py
    kind: start-value
    hint: >-
      Every time of yours is too long by exactly `change`. What do you charge for boarding at stop
      0?
reflection: Why does it do no harm that the search may step off a line and straight back on to it?
