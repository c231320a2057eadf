title: The rounds that count
section: Heaps
pattern: Heaps
difficulty: easy
concepts: [heaps]
prerequisites: [lists, accumulators]
languages: [python, cpp]
signature: "standings(rounds: list[int], counted: int) -> list[int]"
time_limit: 4
cases:
  - requirement: Totals the lowest scores so far
    visible:
      - {args: [[80, 72, 75, 90, 70], 2], expect: [-1, 152, 147, 147, 142]}
    hidden:
      - {args: [[9, 8, 7, 6, 5, 4], 3], expect: [-1, -1, 24, 21, 18, 15]}
      - {args: [[1, 2, 3, 4], 2], expect: [-1, 3, 3, 3]}
      - {args: [[5, 7, 3, 4], 1], expect: [5, 5, 3, 3]}
  - requirement: Counts equal scores separately
    visible:
      - {args: [[70, 70, 70], 2], expect: [-1, 140, 140]}
    hidden:
      - {args: [[4, 6, 4, 4, 6], 3], expect: [-1, -1, 14, 12, 12]}
  - requirement: Gives no standing before enough rounds
    visible:
      - {args: [[68, 71], 3], expect: [-1, -1]}
    hidden:
      - {args: [[10000, 1], 2], expect: [-1, 10001]}
      - {args: [[], 1], expect: []}
  - requirement: Is quick enough for 100,000 rounds
    hidden:
      - {made_by: long_career}
slow: >-
  Your answers are right, but you sort or add up the scores again after every round. At most one
  score joins those that count, and at most one leaves.
inputs:
  rounds: {length: [0, 100000], each: {range: [1, 10000]}}
  counted: {range: [1, 100000]}
hints:
  - >-
    A score that has stopped counting never counts again. When a new score arrives, which single old
    score is at risk?
  - >-
    You keep the lowest scores, but the one that you need ready is the highest of those. Which way
    up must the heap be?
  - >-
    Push each score on a heap with the largest on top, and pop when it holds too many. Change a
    running total at each push and pop.
steps:
  - Keep the scores that count in a heap with the largest on top, and keep their total.
  - Add each new score to the heap and to the total.
  - If the heap now holds too many, remove its top and take that off the total.
  - Record the total if the heap holds enough scores, and -1 if not.
mistakes:
  - file: mistakes/drops-the-best.py
    kind: heaps
    hint: >-
      You end up totalling the highest scores. Which score does your heap give up when it is too
      full?
  - file: mistakes/always-takes-new-score.py
    kind: wrong-order
    hint: A bad round makes your standing worse. Might the new score be the very one to leave out?
  - file: mistakes/stands-too-early.py
    kind: missing-case
    hint: You give a total after the very first round. How many rounds does a standing need?
reflection: How much memory does the heap need if `counted` is 8 and there are a million rounds?
