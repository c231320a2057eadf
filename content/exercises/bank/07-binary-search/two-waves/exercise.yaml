title: A race in two waves
section: Binary search
pattern: Binary search
difficulty: hard
concepts: [binary-search]
prerequisites: [lists, tuples]
languages: [python, cpp]
signature: >-
  finish_times(first: list[int], second: list[int], questions: list[tuple[int, int]]) -> list[int]
cases:
  - requirement: Finds the time for each delay and place
    visible:
      - {args: [[10, 20, 30], [5, 18], [[0, 3], [7, 4]]], expect: [18, 25]}
    hidden:
      - args: [[2, 9, 11, 30, 41], [1, 4, 20, 22], [[3, 2], [3, 5], [3, 7], [8, 6]]]
        expect: [4, 11, 25, 28]
  - requirement: Gives a place to each of the runners who cross together
    visible:
      - {args: [[6, 6], [4], [[2, 3], [2, 4]]], expect: [6, -1]}
    hidden:
      - {args: [[3, 5, 5, 8], [4, 4, 7], [[1, 5], [1, 6], [1, 1]]], expect: [5, 8, 3]}
  - requirement: Handles one wave finishing before the other
    hidden:
      - {args: [[1, 2], [1, 2, 3], [[50, 1], [50, 2], [50, 3], [50, 5]]], expect: [1, 2, 51, 53]}
      - {args: [[70, 80, 90], [1, 2], [[0, 1], [0, 2], [0, 3], [0, 5]]], expect: [1, 2, 70, 90]}
      - {args: [[1], [1000000000], [[1000000000, 2]]], expect: [2000000000]}
  - requirement: Handles an empty wave
    hidden:
      - {args: [[], [4, 9], [[5, 2], [0, 3]]], expect: [14, -1]}
      - {args: [[4, 9], [], [[5, 1]]], expect: [4]}
      - {args: [[], [], [[0, 1]]], expect: [-1]}
  - requirement: Is quick enough for 15,000 questions
    hidden:
      - {made_by: city_marathon}
time_limit: 3
slow: >-
  Your answers are right, but each question costs too much. If you guess how many of the leading
  runners come from the first wave, which one comparison tells you whether the guess is too low?
inputs:
  first: {length: [0, 100000], each: {range: [1, 1000000000]}, sorted: true}
  second: {length: [0, 100000], each: {range: [1, 1000000000]}, sorted: true}
  questions:
    length: [0, 15000]
    each: {each: [{range: [0, 1000000000]}, {range: [1, 200000]}]}
hints:
  - >-
    The leading `place` runners are the quickest few of the first wave and the quickest few of the
    second. If you know how many come from the first, you know everything.
  - >-
    Guess that number. It is too low if the next runner of the first wave would cross before the
    last one that you took from the second.
  - >-
    Halve the range of guesses, which the sizes of both waves limit. The answer is the later of the
    last runners taken from each wave, and one wave may give none.
steps:
  - If there are fewer runners than the place, answer -1.
  - >-
    The number taken from the first wave is at least the place less the second wave's size, and at
    least 0. It is at most the place, and at most the first wave's size.
  - >-
    Try the middle number, with the rest from the second wave. If the next runner of the first wave
    crosses before the last one taken from the second, delay included, more are needed. Otherwise
    this many is enough.
  - >-
    When the bounds meet, answer with the later of the two last runners taken, leaving out a wave
    that gives none.
mistakes:
  - file: mistakes/delay-added-late.py
    kind: missing-step
    hint: >-
      You are right with no delay, but pick the wrong runner with one. Do you count the delay when
      you compare the two waves?
  - file: mistakes/takes-from-empty-share.py
    kind: negative-index
    hint: >-
      You go wrong when all the leading runners come from one wave. Which runner do you read as the
      last of a wave that gave none?
  - file: mistakes/refuses-last-place.py
    kind: boundary
    hint: You answer -1 for the very last runner. With five runners, is there a fifth place?
reflection: >-
  You could also search the clock times, and count the runners who are home by each. How would the
  work for one question compare?
