title: Mend the darts scoreboard
section: Finding a fault
difficulty: medium
concepts: [debugging]
prerequisites: [control-flow, lists, scope]
languages: [python]
signature: "scoreboard(start: int, turns: list[list[int]]) -> list[int]"
cases:
  - requirement: Counts down from turn to turn
    visible:
      - {args: [100, [[20, 5], [10]]], expect: [75, 65]}
    hidden:
      - {args: [61, [[60], [0, 0, 0]]], expect: [1, 1]}
  - requirement: Cancels the whole of a turn that goes below 0
    visible:
      - {args: [30, [[20, 15]]], expect: [30]}
    hidden:
      - {args: [50, [[10], [30, 11, 10], [5]]], expect: [40, 40, 35]}
      - {args: [9, [[12, 9]]], expect: [9]}
  - requirement: Ends the game at exactly 0
    visible:
      - {args: [30, [[10, 20, 5], [8]]], expect: [0]}
    hidden:
      - {args: [12, [[4], [8], [3]]], expect: [8, 0]}
  - requirement: Handles a game with no turns
    hidden:
      - {args: [301, []], expect: []}
inputs:
  start: {range: [1, 301]}
  turns: {length: [0, 10], each: {length: [1, 3], each: {range: [0, 60]}}}
hints:
  - >-
    Take one wrong example at a time. Print `score` and `darts` at the top of `after_turn`. Is each
    turn handed the score that you expect?
  - >-
    The second example has only one turn, so call `after_turn(30, [20, 15])` by itself. Which
    `return` does it reach?
  - >-
    One bug is in what `scoreboard` hands to `after_turn`. The other is in how much `after_turn`
    gives back when a dart goes below 0.
steps:
  - Trace the first example, and compare the score at the start of each turn with your own working.
  - Make each turn start from the score that the turn before left.
  - Trace the second example, and see how many darts are undone.
  - Make a turn that goes below 0 give back the score that it began with.
mistakes:
  - file: mistakes/undoes-one-dart.py
    kind: missing-step
    hint: >-
      The turns follow on from each other now. But from 30, the darts 20 and 15 still leave 10. How
      many of those darts should count?
  - file: mistakes/every-turn-from-start.py
    kind: wrong-variable
    hint: >-
      A turn that goes below 0 is right now. But from 100, the turns `[20, 5]` and `[10]` end on 90.
      Which score does the second turn begin with?
reflection: The third example was right all along. Why did neither bug show in it?
