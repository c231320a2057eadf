title: The roads to grit
section: Shortest paths
pattern: Shortest paths
difficulty: medium
concepts: [shortest-paths]
prerequisites: [graph-search, heaps]
languages: [python, cpp]
signature: "roads_to_grit(n: int, roads: list[tuple[int, int, int]]) -> list[int]"
time_limit: 4
cases:
  - requirement: Grits the quickest route, and no slower one
    visible:
      - {args: [4, [[0, 1, 2], [1, 3, 2], [0, 2, 1], [2, 3, 5]]], expect: [0, 1]}
    hidden:
      - {args: [4, [[0, 3, 9], [0, 1, 1], [1, 2, 1], [2, 3, 1], [1, 1, 1]]], expect: [1, 2, 3]}
      - {args: [4, [[0, 1, 3], [1, 2, 1], [1, 3, 3]]], expect: [0, 2]}
  - requirement: Grits all the routes that are equally quick
    visible:
      - {args: [3, [[0, 2, 7], [1, 0, 3], [2, 1, 4]]], expect: [0, 1, 2]}
    hidden:
      - {args: [2, [[0, 1, 4], [0, 1, 5], [1, 0, 4]]], expect: [0, 2]}
      - {args: [4, [[0, 1, 2], [0, 2, 2], [1, 2, 1], [1, 3, 2], [2, 3, 2]]], expect: [0, 1, 3, 4]}
  - requirement: Grits nothing when the hospital is cut off
    visible:
      - {args: [3, [[0, 1, 5]]], expect: []}
    hidden:
      - {args: [2, []], expect: []}
  - requirement: Handles far-off and unreachable junctions
    hidden:
      - {args: [5, [[1, 2, 1], [0, 4, 3]]], expect: [1]}
      - {args: [4, [[0, 1, 1000000000], [1, 2, 1000000000], [2, 3, 1000000000]]], expect: [0, 1, 2]}
  - requirement: Is quick enough for 30,000 junctions
    hidden:
      - {made_by: many_bypasses}
      - {made_by: roads_from_the_station}
slow: >-
  Your answers are right, but you follow every route, or search again for each road. Which two
  searches would tell you all that you need about every road?
inputs:
  n: {range: [2, 30000]}
  roads:
    length: [0, 40000]
    each: {each: [{range: [0, n - 1]}, {range: [0, n - 1]}, {range: [1, 1000000000]}]}
hints:
  - >-
    There can be far too many quickest routes to list. Take one road instead: how quick is the best
    route that uses it?
  - >-
    That route has three parts: from the station to one end, the road itself, and from the other end
    to the hospital. One search gives you the first part for every road. What gives you the last?
  - >-
    Search from the station and from the hospital. A road is gritted if its three parts add up to
    the quickest time, with the road driven either way round.
steps:
  - List the roads at each junction, entering every road at both ends.
  - >-
    Find the quickest time from the station to every junction, and then from the hospital to every
    junction.
  - If the hospital was not reached, return an empty list.
  - >-
    For each road, add its own time to the time from the station to one end and the time from the
    other end to the hospital. Try both ways round.
  - Collect the roads for which either sum is the quickest time.
mistakes:
  - file: mistakes/one-way-round.py
    kind: missing-case
    hint: >-
      You miss the road `(1, 0, 3)` when the ambulance drives it from 0 to 1. Which end of a road
      may come first?
  - file: mistakes/quickest-to-anywhere.py
    kind: shortest-paths
    hint: >-
      You grit roads that are the quickest way to some junction. Does that junction lie on the way
      to the hospital?
  - file: mistakes/infinity-matches.py
    kind: comparison
    hint: >-
      You grit roads although the hospital is cut off. What is your quickest time then, and what is
      equal to it?
reflection: How could you find the roads that every quickest route uses?
