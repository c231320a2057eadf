title: In every beam
section: Intervals
pattern: Intervals
difficulty: medium
concepts: [intervals]
prerequisites: [sorting, integer-division]
languages: [python, cpp]
signature: "fully_lit(track: int, beams: list[tuple[int, int]]) -> int"
time_limit: 4
cases:
  - requirement: Measures what all the beams share
    visible:
      - {args: [10, [[1, 5], [3, 6]]], expect: 3}
    hidden:
      - {args: [20, [[2, 10], [4, 3], [0, 6]]], expect: 2}
      - {args: [10, [[0, 4], [4, 6]]], expect: 0}
      - {args: [9, [[0, 3], [2, 3], [4, 3]]], expect: 0}
  - requirement: Follows a beam round past the line
    visible:
      - {args: [10, [[8, 5], [1, 4]]], expect: 2}
    hidden:
      - {args: [12, [[9, 6], [11, 2]]], expect: 2}
      - {args: [1000000000, [[999999999, 999999999]]], expect: 999999999}
  - requirement: Adds up separate parts
    visible:
      - {args: [10, [[0, 7], [5, 7]]], expect: 4}
    hidden:
      - {args: [12, [[1, 11], [5, 11], [9, 10]]], expect: 8}
  - requirement: Handles a beam that lights everything
    hidden:
      - {args: [8, [[3, 8], [2, 4]]], expect: 4}
      - {args: [1, [[0, 1]]], expect: 1}
  - requirement: Is quick enough for 50,000 beams
    hidden:
      - {made_by: great_circle, expect: 326314138}
slow: >-
  Your answers are right, but you go metre by metre, or test every stretch against every beam. How
  does the number of beams change at each start and end?
inputs:
  track: {range: [1, 1000000000]}
  beams:
    length: [1, 50000]
    each: {each: [{range: [0, track - 1]}, {range: [1, track]}]}
hints:
  - >-
    On a straight line, what all the beams share is one stretch. Draw the third example to see why a
    circle is different.
  - >-
    Cut the circle open at the line. A beam that crosses it becomes two intervals, which never
    overlap each other.
  - >-
    Sweep along the starts and ends, counting the intervals that are active. A stretch is fully lit
    when the count equals the number of beams, not of intervals.
steps:
  - >-
    For each beam, make an event at its start and one at its end, or at the end of the track if it
    gets that far.
  - If it goes past the line, also make events for the rest of it, starting at 0.
  - Sort the events by position, and go through them with a count of the beams that are shining.
  - >-
    Before each event, if every beam is shining, add the distance from the previous event to the
    total.
mistakes:
  - file: mistakes/stops-at-the-line.py
    kind: missing-case
    hint: >-
      You lose the part of a beam that goes on past the line. On a track of 10, what does `(8, 5)`
      light?
  - file: mistakes/counts-the-pieces.py
    kind: wrong-variable
    hint: >-
      You get 0 whenever a beam crosses the line. Can both pieces of that beam light the same place?
  - file: mistakes/keeps-last-part.py
    kind: overwritten-value
    hint: >-
      When the lit track is in several parts, you return only one. What should happen to the earlier
      ones?
reflection: >-
  Each beam leaves one dark stretch. How could you get the same answer by joining those into blocks?
