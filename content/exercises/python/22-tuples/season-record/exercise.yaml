title: Won, drawn, lost
section: Tuples and unpacking
difficulty: easy
concepts: [tuples]
prerequisites: [lists, branching]
languages: [python]
signature: "record(scored: list[int], conceded: list[int]) -> tuple[int, int, int]"
rubric:
  - must_call: zip
cases:
  - requirement: Counts wins and losses
    visible:
      - {args: [[3, 0, 2], [1, 4, 0]], expect: [2, 0, 1]}
    hidden:
      - {args: [[1, 5], [2, 12]], expect: [0, 0, 2]}
      - {args: [[2, 2, 2], [1, 3, 1]], expect: [2, 0, 1]}
  - requirement: Counts draws
    visible:
      - {args: [[1, 2], [1, 0]], expect: [1, 1, 0]}
    hidden:
      - {args: [[0, 0, 4], [0, 0, 4]], expect: [0, 3, 0]}
  - requirement: Handles a season that has not begun
    hidden:
      - {args: [[], []], expect: [0, 0, 0]}
inputs:
  scored: {length: [0, 30], each: {range: [0, 12]}}
  conceded: {length: [len(scored), len(scored)], each: {range: [0, 12]}}
hints:
  - >-
    A match is one number from `scored` and the number in the same place in `conceded`. What does
    `zip` make of the two lists?
  - Keep three counts. Each match adds 1 to exactly one of them.
  - >-
    After the loop, return the three counts with commas between them: won, drawn, lost.
steps:
  - Start three counts at 0.
  - Go through the two lists side by side, unpacking each pair.
  - Compare the two numbers, and add 1 to the wins, the draws or the losses.
  - Return the three counts as a tuple.
mistakes:
  - file: mistakes/draw-as-win.py
    kind: boundary
    hint: You never count a draw. Which of your tests does a 1-1 match pass first?
  - file: mistakes/sides-swapped.py
    kind: wrong-part
    hint: >-
      Your wins and losses have changed places. Do the names in your `for` line come in the same
      order as the lists in `zip`?
references:
  - https://docs.python.org/3/library/functions.html#zip
reflection: How would a caller put your three results into three variables in one line?
