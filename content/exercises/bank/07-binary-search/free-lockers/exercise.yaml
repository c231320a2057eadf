title: Which locker is free?
section: Binary search
pattern: Binary search
difficulty: medium
concepts: [binary-search]
prerequisites: [lists, while-loops]
languages: [python, cpp]
signature: "free_lockers(taken: list[int], ranks: list[int]) -> list[int]"
cases:
  - requirement: Finds free lockers between taken ones
    visible:
      - {args: [[2, 3, 7], [3, 1, 4]], expect: [5, 1, 6]}
    hidden:
      - {args: [[2, 4, 6, 8, 10], [5, 2, 2, 3]], expect: [9, 3, 3, 5]}
      - {args: [[3, 4, 5, 6, 9], [2, 3]], expect: [2, 7]}
  - requirement: Finds free lockers before and after all the taken ones
    visible:
      - {args: [[1, 2, 3], [1, 10]], expect: [4, 13]}
    hidden:
      - {args: [[50, 60], [49, 1]], expect: [49, 1]}
      - args: [[5, 1000000000], [999999998, 999999999, 1000000000]]
        expect: [999999999, 1000000001, 1000000002]
  - requirement: Handles empty lists
    hidden:
      - {args: [[], [7, 1]], expect: [7, 1]}
      - {args: [[4], []], expect: []}
  - requirement: Is quick enough for 50,000 questions
    hidden:
      - {made_by: busy_station}
slow: >-
  Your answers are right, but you count through the lockers, or through the taken ones, for each
  question. From the number and the position of one taken locker, can you tell how many free ones
  come before it?
inputs:
  taken: {length: [0, 100000], each: {range: [1, 1000000000]}, sorted: true, distinct: true}
  ranks: {length: [0, 50000], each: {range: [1, 1000000000]}}
hints:
  - In `[2, 3, 7]`, locker 7 has two taken lockers before it. So how many free ones come before it?
  - >-
    Before `taken[i]` there are `taken[i] - 1 - i` free lockers. Those figures never fall as `i`
    grows.
  - >-
    Find the first taken locker with at least `rank` free ones before it. Its position in the list
    is how many taken lockers come before your answer, and each of those pushes the answer up by 1.
steps:
  - >-
    For each taken locker, work out how many free ones come before it: its number, less 1, less the
    taken ones before it.
  - >-
    For each rank, find by halving the first of those figures that is at least the rank. If there is
    none, take the length of the list.
  - That position is the number of taken lockers before the one that you want. Add it to the rank.
mistakes:
  - file: mistakes/searches-locker-numbers.py
    kind: wrong-variable
    hint: >-
      Some of your answers are lockers in use. You skip the taken lockers up to `rank`, but what
      about those that you meet while skipping?
  - file: mistakes/passes-last-of-gap.py
    kind: boundary
    hint: >-
      You go wrong when the wanted locker is just before a taken one. If a taken locker has exactly
      `rank` free ones before it, is the answer before it or after it?
reflection: How could you answer a single question without first going through all of `taken`?
