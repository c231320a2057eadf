title: Power for every tent
section: Union-find
pattern: Union-find
difficulty: medium
concepts: [union-find]
prerequisites: [sorting, greedy]
languages: [python, cpp]
signature: >-
  cheapest_wiring(n: int, cables: list[tuple[int, int, int]], generators: list[int]) -> long
time_limit: 3
cases:
  - requirement: Finds the cheapest cables
    visible:
      - {args: [3, [[0, 1, 9], [0, 2, 4], [1, 2, 3]], [0]], expect: 7}
    hidden:
      - {args: [4, [[0, 1, 1], [2, 3, 2], [1, 2, 7], [0, 3, 8]], [2]], expect: 10}
      - args:
          - 4
          - [[1, 2, 1], [2, 3, 1], [3, 1, 1], [0, 0, 1], [0, 3, 6], [3, 0, 5]]
          - [0]
        expect: 7
  - requirement: Lets any generator supply a tent
    visible:
      - {args: [4, [[0, 1, 5], [1, 2, 1], [2, 3, 2]], [0, 3]], expect: 3}
    hidden:
      - {args: [5, [[0, 1, 3], [2, 3, 4], [3, 4, 1]], [4, 1, 3]], expect: 7}
      - {args: [2, [[0, 1, 1]], [1, 0]], expect: 0}
      - {args: [1, [], [0]], expect: 0}
  - requirement: Gives -1 when a tent cannot be supplied
    visible:
      - {args: [3, [[1, 2, 6]], [0]], expect: -1}
    hidden:
      - {args: [3, [[0, 1, 2], [1, 0, 2]], [1]], expect: -1}
  - requirement: Handles a total beyond 32 bits
    hidden:
      - args:
          - 4
          - [[0, 1, 1000000000], [1, 2, 1000000000], [2, 3, 1000000000]]
          - [3]
        expect: 3000000000
  - requirement: Is quick enough for 50,000 tents
    hidden:
      - {made_by: crowded_field, expect: 3502527513}
slow: >-
  Your answers are right, but for each cable that you lay you go over many tents or offers again.
  Could you sort the offers once, and ask quickly whether two tents are joined already?
inputs:
  n: {range: [1, 50000]}
  cables:
    length: [0, 60000]
    each: {each: [{range: [0, n - 1]}, {range: [0, n - 1]}, {range: [1, 1000000000]}]}
  generators: {length: [1, n], each: {range: [0, n - 1]}, distinct: true}
hints:
  - >-
    Start with one generator. If the cables that you chose formed a ring, which of them could you do
    without?
  - >-
    Look at the offers from the cheapest up. One is worth taking exactly when its two tents are not
    yet joined.
  - >-
    A cable between two groups that both have power is wasted. Pretend that all the generators are
    joined to each other, free, before you start.
steps:
  - Put all the tents with generators in one group, and every other tent in a group of its own.
  - Sort the offers by price, cheapest first.
  - >-
    For each offer, find the leaders of its tents. If they differ, join the groups and pay the
    price.
  - Return the total if one group is left, and otherwise -1.
mistakes:
  - file: mistakes/joins-the-generators.py
    kind: union-find
    hint: >-
      You insist on one network for the whole field. Do two tents that each have a generator need a
      cable between them?
  - file: mistakes/offers-in-list-order.py
    kind: assumes-sorted
    hint: >-
      You accept a dear cable when cheaper ones would have joined the same tents. In what order do
      you look at the offers?
  - file: mistakes/leaves-tents-dark.py
    kind: missing-case
    hint: >-
      You return a price although some tents have no power. How many groups should be left at the
      end?
reflection: >-
  Suppose that any tent could hire a generator, each at its own price. How could you treat those as
  cables too?
