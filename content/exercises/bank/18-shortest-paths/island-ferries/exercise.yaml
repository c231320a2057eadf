title: Waiting for the ferry
section: Shortest paths
pattern: Shortest paths
difficulty: medium
concepts: [shortest-paths]
prerequisites: [heaps, integer-division]
languages: [python, cpp]
signature: "earliest_arrival(n: int, ferries: list[tuple[int, int, int, int]], start: int) -> long"
time_limit: 4
cases:
  - requirement: Finds the earliest arrival, waiting included
    visible:
      - {args: [3, [[0, 2, 60, 5], [0, 1, 10, 12], [1, 2, 5, 9]], 1], expect: 34}
    hidden:
      - {args: [4, [[0, 1, 1, 20], [0, 2, 1, 3], [2, 1, 4, 2], [1, 3, 7, 1]], 0], expect: 8}
      - {args: [2, [[0, 1, 1, 50], [0, 1, 9, 2], [0, 0, 1, 1]], 10], expect: 20}
  - requirement: Catches a boat that leaves at that very minute
    visible:
      - {args: [2, [[0, 1, 15, 4]], 30], expect: 34}
    hidden:
      - {args: [3, [[0, 1, 7, 6], [1, 2, 3, 1]], 0], expect: 7}
  - requirement: Gives -1 when the last island cannot be reached
    visible:
      - {args: [2, [[1, 0, 1, 1]], 0], expect: -1}
    hidden:
      - {args: [3, [[0, 1, 2, 3], [1, 0, 2, 3]], 4], expect: -1}
  - requirement: Handles a single island, and times beyond 32 bits
    hidden:
      - {args: [1, [], 8], expect: 8}
      - args:
          - 3
          - [[0, 1, 1000000000, 1000000000], [1, 2, 999999999, 1000000000]]
          - 1
        expect: 3999999997
  - requirement: Is quick enough for 50,000 islands
    hidden:
      - {made_by: long_archipelago, expect: 4999054060}
      - {made_by: busy_port, expect: 60001}
slow: >-
  Your answers are right, but you count the minutes one by one, or deal with the same islands many
  times. Can you work out the next sailing directly, and leave each island only once?
inputs:
  n: {range: [1, 50000]}
  ferries:
    length: [0, 60000]
    each:
      each:
        - {range: [0, n - 1]}
        - {range: [0, n - 1]}
        - {range: [1, 1000000000]}
        - {range: [1, 1000000000]}
  start: {range: [0, 1000000000]}
hints:
  - >-
    Can it ever hurt to reach an island earlier? If not, how many arrival times do you need for each
    island?
  - >-
    Settle the islands in order of arrival. What a crossing costs is only known once you know the
    minute at which you reach its quay.
  - >-
    The next boat leaves at your minute rounded up to a multiple of `every`. Check that your
    rounding leaves an exact multiple alone.
steps:
  - List the services that leave each island, and start a heap with island 0 at the starting minute.
  - >-
    Take the earliest offer. If it is for the last island, return its minute. If its island is
    settled, pass over it.
  - >-
    Otherwise settle the island. For each service, round the minute up to the next sailing, add the
    crossing, and offer that for the service's other end.
  - If the heap runs out, return -1.
mistakes:
  - file: mistakes/misses-the-boat.py
    kind: boundary
    hint: >-
      You reach the quay at minute 30, a boat leaves at 30, and you wait for the next. What does
      your rounding do to an exact multiple?
  - file: mistakes/boat-has-left.py
    kind: integer-division
    hint: >-
      You board a boat that left before you arrived. At minute 1, with a boat every 10 minutes,
      which sailing do you work out?
  - file: mistakes/first-offer-is-final.py
    kind: shortest-paths
    hint: >-
      You keep the first arrival that you find for an island. Could a route that you find later, by
      way of another island, get you there sooner?
reflection: >-
  Suppose that you could not wait more than ten minutes on any island. Why would one time for each
  island no longer be enough?
