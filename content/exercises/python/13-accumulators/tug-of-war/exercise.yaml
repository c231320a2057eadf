title: Tug of war
section: Totals, counts and records
difficulty: hard
concepts: [accumulators]
prerequisites: [loops, boolean-logic]
languages: [python]
cases:
  - requirement: Finds the furthest point on each side
    visible:
      - {input: "RRRL\n", expect: "Left: 0\nRight: 3\nCrossings: 0\n"}
    hidden:
      - {input: "LLRLL\n", expect: "Left: 3\nRight: 0\nCrossings: 0\n"}
  - requirement: Counts the crossings in both directions
    visible:
      - {input: "LRLRRR\n", expect: "Left: 1\nRight: 2\nCrossings: 1\n"}
    hidden:
      - {input: "RRLLLLRRRLL\n", expect: "Left: 2\nRight: 2\nCrossings: 3\n"}
  - requirement: Does not count a ribbon that only reaches the line
    hidden:
      - {input: "RLRLR\n", expect: "Left: 0\nRight: 1\nCrossings: 0\n"}
      - {input: "LLRR\n", expect: "Left: 2\nRight: 0\nCrossings: 0\n"}
  - requirement: Copes with no pulls at all
    hidden:
      - {input: "\n", expect: "Left: 0\nRight: 0\nCrossings: 0\n"}
inputs:
  pulls: {type: str, length: [0, 60], alphabet: LR}
input_format: "{pulls}\n"
hints:
  - >-
    Keep the ribbon's position as one number, negative on the left. Get the two furthest points
    right before you think about crossings.
  - >-
    The ribbon is on the line, and the next pull is `R`. What must you know about the past, to say
    whether this is a crossing?
  - >-
    An accumulator can remember the previous pull. The ribbon crosses when it leaves the line in the
    same direction in which it arrived.
steps:
  - Start the position, both records and the crossings at 0, and the previous pull as empty text.
  - >-
    For each pull, first count a crossing if the position is 0 and this pull is the same as the
    previous one.
  - Move the position by one step, and bring the record for each side up to date.
  - At the end of the pass, remember this pull as the previous one.
  - After the loop, print the two records and the crossings.
mistakes:
  - file: mistakes/counts-every-touch.py
    kind: wrong-condition
    hint: >-
      You count a crossing whenever the ribbon reaches the line. At that moment, can you know yet
      which side it will go to next?
  - file: mistakes/negative-left.py
    kind: missing-step
    hint: >-
      Your furthest point on the left is negative. How many steps from the line is position -3?
reflection: >-
  Your program has several accumulators. Which of them are never printed, and what is each of those
  for?
