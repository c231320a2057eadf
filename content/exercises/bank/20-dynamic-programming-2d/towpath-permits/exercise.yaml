title: Permits along the towpath
section: Dynamic programming in two dimensions
pattern: Dynamic programming in two dimensions
difficulty: hard
concepts: [dynamic-programming-2d]
prerequisites: [dynamic-programming, prefix-sums]
languages: [python, cpp]
signature: "least_waiting(places: list[int], crews: list[int], start: int) -> long"
cases:
  - requirement: Chooses which way to go first
    visible:
      - {args: [[0, 2, 7], [1, 4, 10], 1], expect: 62}
    hidden:
      - {args: [[0, 5, 7], [10, 4, 1], 1], expect: 62}
      - {args: [[0, 3, 6], [2, 1000, 2], 1], expect: 24}
  - requirement: Turns round as often as it pays
    visible:
      - {args: [[0, 9, 10, 12], [1, 50, 1, 20], 2], expect: 146}
    hidden:
      - {args: [[0, 90, 99, 100, 103, 140], [1, 30, 900, 5, 200, 6], 3], expect: 3056}
      - {args: [[1, 4, 6, 7, 11, 12, 20], [3, 9, 1, 2, 8, 8, 1], 3], expect: 283}
  - requirement: Handles a start at either end
    visible:
      - {args: [[5], [9], 0], expect: 0}
    hidden:
      - {args: [[0, 1, 5], [3, 2, 1], 0], expect: 7}
      - {args: [[0, 1, 5], [3, 2, 1], 2], expect: 23}
  - requirement: Handles totals beyond 32 bits
    hidden:
      - {args: [[0, 999998, 999999, 1000000], [1000, 1000, 1000, 1000], 0], expect: 2999997000}
  - requirement: Is quick enough for 300 boats
    hidden:
      - {made_by: busy_canal, expect: 100890679160}
slow: >-
  Your answers are right, but you try every series of lefts and rights. Many of them serve the
  same boats and end at the same place. How could they share the work?
inputs:
  places: {length: [1, 300], each: {range: [0, 1000000]}, sorted: true, distinct: true}
  crews: {length: [len(places), len(places)], each: {range: [1, 1000]}}
  start: {range: [0, len(places) - 1]}
hints:
  - >-
    You would never pass a boat without handing over its permit. So what shape do the boats with
    permits always form, and where are you just after handing one over?
  - >-
    Describe a moment by the two ends of that stretch, and the end at which you stand. The time so
    far seems to matter too. Can you count the waiting in a way that makes it not matter?
  - >-
    Count each walk as you make it: its length times all the people who are still waiting. Keep the
    least waiting for each stretch and end, and grow the stretches one boat at a time.
steps:
  - >-
    Work out running totals of the crews, so that you can tell at once how many people are outside
    any stretch.
  - Start with the stretch that holds only your first boat, with no waiting.
  - >-
    From each stretch and end, try walking to the next boat on the left, and to the next on the
    right. Add the distance times the people outside the stretch.
  - For each longer stretch, and the end at which you then stand, keep only the least waiting.
  - When the stretch holds every boat, return the least of what you have kept.
mistakes:
  - file: mistakes/nearest-boat-first.py
    kind: wrong-greedy-choice
    hint: You always walk to the nearer boat. What if the further one has ten times the crew?
  - file: mistakes/turns-only-once.py
    kind: dynamic-programming-2d
    hint: >-
      You finish one side of the towpath before you start on the other. Is it worth walking to a far
      boat with a small crew, while a large crew waits close behind you?
  - file: mistakes/next-crew-never-waits.py
    kind: off-by-one
    hint: You leave out the crew of the boat that you are walking to. When do they stop waiting?
reflection: Why is it not enough to keep one number for each stretch, whichever end you stand at?
