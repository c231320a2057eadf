title: Lighten the train
section: Sliding window
pattern: Sliding window
difficulty: medium
concepts: [sliding-window]
prerequisites: [lists, tuples]
languages: [python, cpp]
signature: "uncouple(wagons: list[int], excess: int) -> tuple[int, int]"
cases:
  - requirement: Uncouples as few wagons as possible
    visible:
      - {args: [[6, 1, 1, 2, 5], 10], expect: [1, 1]}
    hidden:
      - {args: [[1, 20, 1, 3, 3, 3], 21], expect: [2, 0]}
      - {args: [[4, 4, 1, 1, 30, 2], 25], expect: [0, 2]}
      - {args: [[5, 1, 1, 1, 9, 9, 1], 23], expect: [1, 3]}
  - requirement: Prefers the back when choices are equal
    visible:
      - {args: [[3, 3, 3], 6], expect: [0, 2]}
    hidden:
      - {args: [[8, 1, 1, 5], 5], expect: [0, 1]}
  - requirement: Handles taking no wagon, or all
    hidden:
      - {args: [[2, 7], 0], expect: [0, 0]}
      - {args: [[4, 2, 3], 9], expect: [0, 3]}
      - {args: [[5], 1], expect: [0, 1]}
  - requirement: Reports when it cannot be done
    visible:
      - {args: [[2, 2], 5], expect: [-1, -1]}
  - requirement: Is quick enough for 100,000 wagons
    hidden:
      - {made_by: long_train, expect: [27479, 37699]}
slow: >-
  Your answers are right, but you try too many pairs of `front` and `back`. Think of the wagons that
  stay. When their last wagon moves back by one, which way can their first move?
inputs:
  wagons: {length: [1, 100000], each: {range: [1, 1000]}}
  excess: {range: [0, 100000000]}
hints:
  - >-
    Taking the heavier end each time can miss a very heavy wagon behind a light one. Think about the
    wagons that stay instead.
  - >-
    The wagons that stay are one unbroken stretch. How much may it weigh, and do you want it long or
    short?
  - >-
    Find the longest stretch that weighs at most the total less `excess`, and the earliest if there
    are several. `front` and `back` are what lies on either side of it.
steps:
  - >-
    Take the excess from the total weight, to get what may stay. If that is negative, report that it
    cannot be done.
  - >-
    Go through the wagons, adding each to a stretch. While the stretch is too heavy, drop its first
    wagon.
  - >-
    Whenever the stretch is longer than any before, remember its start and its length. Begin with a
    length of 0 at the very front.
  - Return how many wagons lie before the best stretch, and how many after it.
mistakes:
  - file: mistakes/takes-heavier-end.py
    kind: wrong-greedy-choice
    hint: >-
      You always uncouple the heavier of the two end wagons. What if a wagon of 1 tonne stands in
      front of one of 20?
  - file: mistakes/prefers-the-front.py
    kind: boundary
    hint: >-
      You take the right number of wagons, but from the front where the back would do. Which of two
      equally good choices do you keep?
  - file: mistakes/refuses-whole-train.py
    kind: missing-case
    hint: >-
      When the train weighs exactly `excess`, you say that it cannot be done. May all the wagons go?
reflection: Which step of your reasoning depends on every wagon having a positive weight?
