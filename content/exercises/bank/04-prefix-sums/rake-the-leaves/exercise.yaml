title: Rake the leaves
section: Prefix sums
pattern: Prefix sums
difficulty: hard
concepts: [prefix-sums]
prerequisites: [lists, tuples]
languages: [python, cpp]
signature: "raking_work(leaves: list[int], plans: list[tuple[int, int]]) -> list[long]"
cases:
  - requirement: Works out each plan
    visible:
      - {args: [[3, 1, 4, 2, 5], [[2, 1], [2, 2]]], expect: [3, 19]}
    hidden:
      - {args: [[9, 8, 1, 0, 7, 2, 6, 9], [[4, 2], [3, 2], [4, 2]]], expect: [16, 28, 16]}
  - requirement: Stops at the ends of the path
    visible:
      - {args: [[2, 0, 7], [[0, 5], [2, 5]]], expect: [14, 4]}
    hidden:
      - {args: [[5, 1, 2, 3, 4, 6], [[1, 2]]], expect: [13]}
      - {args: [[5, 1, 2, 3, 4, 6], [[4, 2]]], expect: [13]}
  - requirement: Handles plans that take no work, and no plans
    hidden:
      - {args: [[4, 6, 8], [[1, 0]]], expect: [0]}
      - {args: [[9], [[0, 3]]], expect: [0]}
      - {args: [[1, 2], []], expect: []}
  - requirement: Handles work beyond 32 bits
    hidden:
      - args:
          - [100000000, 100000000, 100000000, 100000000, 100000000, 100000000, 100000000, 100000000]
          - [[0, 7], [7, 100000]]
        expect: [2800000000, 2800000000]
  - requirement: Is quick enough for 40,000 plans
    hidden:
      - {made_by: long_path}
time_limit: 3
slow: >-
  Your answers are right, but each plan walks over all its slabs. A slab to the right of the heap
  costs `leaves[i] * (i - heap)`. If you multiply that out, which sums do not depend on the plan?
inputs:
  leaves: {length: [1, 100000], each: {range: [0, 100000000]}}
  plans:
    length: [0, 40000]
    each: {each: [{range: [0, len(leaves) - 1]}, {range: [0, 100000]}]}
hints:
  - Take the two sides of the heap separately. What does slab `i` cost if it lies to the right?
  - >-
    `leaves[i] * (i - heap)` is `i * leaves[i]`, less `heap * leaves[i]`. Add that up over a
    stretch, and `heap` can be taken outside the sum.
  - >-
    Keep two tables of running totals, one of `leaves[i]` and one of `i * leaves[i]`. On the left of
    the heap, the subtraction goes the other way round.
steps:
  - Make running totals of the leaves, and running totals of each slab's number times its leaves.
  - For each plan, find the first and the last slab within reach, keeping both on the path.
  - >-
    For the slabs to the right of the heap, the work is their sum from the second table, less the
    heap's number times their sum from the first.
  - For the slabs to the left it is the same two amounts, subtracted the other way round.
  - Record the two sides added together.
mistakes:
  - file: mistakes/drops-furthest-slab.py
    kind: off-by-one
    hint: >-
      The furthest slab on the right is missing from your work. Which entry of a running total
      includes slab `heap + reach`?
  - file: mistakes/sides-cancel.py
    kind: prefix-sums
    hint: The leaves on the left lower your total. What sign has `i - heap` there?
  - file: mistakes/reaches-before-path.py
    kind: negative-index
    hint: >-
      You go wrong when the reach goes past the start of the path. Which entry do you read when
      `heap - reach` is negative?
reflection: Which further table would you need if moving a leaf cost the square of the distance?
