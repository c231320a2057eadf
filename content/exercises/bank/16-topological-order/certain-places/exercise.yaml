title: The places that are certain
section: Topological order
pattern: Topological order
difficulty: medium
concepts: [topological-order]
prerequisites: [graph-search]
languages: [python, cpp]
signature: "certain_places(n: int, sightings: list[tuple[int, int]]) -> list[int]"
time_limit: 3
cases:
  - requirement: Reads out everyone when only one order fits
    visible:
      - {args: [3, [[0, 1], [2, 0]]], expect: [2, 0, 1]}
    hidden:
      - {args: [4, [[3, 0], [3, 1], [1, 0], [3, 2], [2, 1], [2, 1]]], expect: [3, 2, 1, 0]}
      - {args: [1, []], expect: [0]}
  - requirement: Stops at the first place that is in doubt
    visible:
      - {args: [4, [[1, 0], [1, 2], [0, 3], [2, 3]]], expect: [1]}
    hidden:
      - {args: [3, [[0, 1]]], expect: []}
      - {args: [5, [[4, 3], [3, 0], [3, 1], [1, 2]]], expect: [4, 3]}
  - requirement: Reads out nobody when the sightings cannot all be true
    visible:
      - {args: [3, [[0, 1], [1, 2], [2, 1]]], expect: []}
    hidden:
      - {args: [5, [[0, 1], [0, 2], [2, 3], [3, 4], [4, 3]]], expect: []}
      - {args: [2, [[0, 1], [1, 1]]], expect: []}
  - requirement: Is quick enough for 50,000 runners
    hidden:
      - {made_by: strung_out_field}
slow: >-
  Your answers are right, but for each place you look through the whole field again. When one runner
  is placed, who alone can become a new candidate?
inputs:
  n: {range: [1, 50000]}
  sightings: {length: [0, 50000], each: {each: [{range: [0, n - 1]}, {range: [0, n - 1]}]}}
hints:
  - Who could have won? Only a runner whom nobody was seen to beat. What if there are two of those?
  - >-
    Take the winner out of the race, and second place is the same question again. Keep, for each
    runner, a count of the sightings that still put someone ahead.
  - >-
    The judge stops when two runners are possible at once, but you cannot stop there. A
    contradiction further down the field still empties the answer.
steps:
  - For each runner, list those they beat, and count the sightings that put someone ahead of them.
  - >-
    Collect the runners whose count is 0: the candidates for the next place.
  - >-
    Place one candidate at a time, lowering the counts of those they beat, and collecting any that
    reach 0.
  - >-
    Write down each runner that you place, until the first time that there is more than one
    candidate. From then on, go on placing but write nothing.
  - If all the runners were placed, return what you wrote. Otherwise return an empty list.
mistakes:
  - file: mistakes/stops-checking.py
    kind: early-return
    hint: >-
      You return at the first doubt. Could the sightings of the runners further back still
      contradict each other?
  - file: mistakes/carries-on-after-doubt.py
    kind: topological-order
    hint: >-
      You read out more runners after a place that was in doubt. Once the judge has stopped, what
      can start the reading again?
  - file: mistakes/trusts-the-marshals.py
    kind: missing-case
    hint: >-
      You name a winner although the sightings contradict each other. When your loop ends, has every
      runner had a place?
reflection: How would you find the places that are certain counting from the back of the field?
