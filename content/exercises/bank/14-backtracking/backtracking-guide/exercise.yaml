title: Backtracking
section: Backtracking
pattern: Backtracking
kind: predict
difficulty: easy
concepts: [backtracking]
prerequisites: [recursion, aliasing]
languages: [python]
expect: "[1]\n[1, 3]\n[1, 4]\n[3]\n[4]\n"
hints:
  - Each call has its own `position`, but they all share `chosen`.
  - The call that is made with `[1]` runs to its end before the first loop moves on to the 3.
  - >-
    When a call returns, the next line is `chosen.pop()`. What is in the list when the 4 is tried
    for the second time?
steps:
  - Keep the chosen list on paper, and a row for each call that is under way, with its position.
  - >-
    If the weight at that position fits, add it, write the list down, and start a new row from the
    next position.
  - >-
    When a row runs out of positions, cross it out, remove the last chosen weight, and go on in the
    row above.
mistakes:
  - file: mistakes/level-by-level.txt
    kind: recursion
    hint: >-
      You list all the single weights first. Does the loop go on to the 3 before the call to
      `search` has returned?
  - file: mistakes/stops-at-a-match.txt
    kind: early-return
    hint: You stop when the weights add up to 5. Does any line end the search there?
reflection: What would the program print without the line `chosen.pop()`?
