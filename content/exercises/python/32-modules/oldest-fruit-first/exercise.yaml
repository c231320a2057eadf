title: Oldest fruit first
section: Modules
difficulty: hard
concepts: [modules]
prerequisites: [counting, tuples, aliasing]
languages: [python]
signature: "profits(events: list[tuple[str, str, int, int]]) -> dict[str, int]"
rubric:
  - must_import: collections
cases:
  - requirement: Sells the oldest pieces first
    visible:
      - {args: [[[buy, fig, 2, 10], [buy, fig, 5, 20], [sell, fig, 3, 30]]], expect: {fig: 50}}
    hidden:
      - args: [[[buy, fig, 3, 9], [sell, fig, 1, 10], [buy, fig, 4, 2], [sell, fig, 3, 10]]]
        expect: {fig: 11}
  - requirement: Keeps the kinds apart
    hidden:
      - args: [[[buy, lime, 2, 4], [buy, plum, 2, 7], [sell, plum, 1, 9], [sell, lime, 2, 9]]]
        expect: {plum: 2, lime: 10}
  - requirement: Sells no more than there is
    visible:
      - {args: [[[buy, plum, 2, 5], [sell, plum, 9, 8], [sell, lime, 1, 8]]], expect: {plum: 6}}
    hidden:
      - {args: [[[sell, fig, 4, 50], [buy, fig, 5, 1], [sell, fig, 2, 3]]], expect: {fig: 4}}
  - requirement: Includes a loss, and a profit of 0
    hidden:
      - args: [[[buy, fig, 100, 99], [sell, fig, 100, 1], [buy, lime, 1, 6], [sell, lime, 1, 6]]]
        expect: {fig: -9800, lime: 0}
  - requirement: Leaves out fruit that was never sold
    hidden:
      - {args: [[[buy, lime, 8, 3]]], expect: {}}
      - {args: [[]], expect: {}}
inputs:
  events:
    length: [0, 30]
    each:
      each:
        - {one_of: [buy, sell]}
        - {one_of: [fig, lime, plum]}
        - {range: [1, 100]}
        - {range: [1, 99]}
hints:
  - >-
    A count of the figs is not enough, since you must know what the oldest one cost. Which
    collection gives things back in the order in which they went in?
  - >-
    Give each kind of fruit a `deque` of its own, with one item for each piece on the shelf. What
    should that item be?
  - >-
    To sell, pop from the left as often as the order and the shelf both allow. Touch the fruit's
    profit only when a piece really is sold, since a `defaultdict` adds any key that you look up.
steps:
  - Keep a queue for each kind of fruit, and a dictionary of profits.
  - For a purchase, add its price to the end of that fruit's queue, once for each piece.
  - For a sale, find the lesser of the number asked for and the length of the queue.
  - >-
    That many times, take the cost from the front of the queue, and add the selling price less that
    cost to the fruit's profit.
  - Return the profits.
mistakes:
  - file: mistakes/newest-first.py
    kind: queues
    hint: >-
      In the first example you sell three of the figs that cost 20. From which end of the shelf do
      you take them?
  - file: mistakes/sells-from-empty-shelf.py
    kind: missing-case
    hint: >-
      An order for 9 plums stops your function when there are only 2. How many times can you pop?
  - file: mistakes/lists-unsold-fruit.py
    kind: missing-case
    hint: >-
      Your answer has a profit of 0 for limes, though there were none to sell. Which line gives the
      dictionary that key?
references:
  - https://docs.python.org/3/library/collections.html#collections.deque
reflection: >-
  If a delivery could be a million figs, what would you keep in the queue in place of one item for
  each fig?
