title: Each van's best seller
section: Counting and grouping
difficulty: hard
concepts: [counting]
prerequisites: [dictionaries, tuples, accumulators]
languages: [python]
signature: "best_sellers(sales: list[tuple[str, str, int]]) -> dict[str, str]"
cases:
  - requirement: Finds the flavour with the most scoops in all
    visible:
      - {args: [[[pier, mint, 2], [pier, plum, 3], [pier, mint, 2]]], expect: {pier: mint}}
    hidden:
      - {args: [[[zoo, lime, 1], [zoo, lime, 1], [zoo, fudge, 3]]], expect: {zoo: fudge}}
  - requirement: Keeps the vans apart
    hidden:
      - args: [[[pier, mint, 9], [park, mint, 1], [park, plum, 2], [pier, plum, 1]]]
        expect: {pier: mint, park: plum}
  - requirement: Reports a tie for the top
    visible:
      - {args: [[[zoo, lime, 2], [park, plum, 1], [zoo, mint, 2]]], expect: {zoo: tie, park: plum}}
    hidden:
      - args: [[[park, mint, 1], [park, plum, 4], [park, lime, 4], [park, mint, 3]]]
        expect: {park: tie}
  - requirement: Reports no other tie
    hidden:
      - {args: [[[pier, mint, 2], [pier, plum, 2], [pier, lime, 5]]], expect: {pier: lime}}
      - {args: [[[zoo, mint, 3], [zoo, plum, 3], [zoo, mint, 1]]], expect: {zoo: mint}}
  - requirement: Handles a day with no sales
    hidden:
      - {args: [[]], expect: {}}
inputs:
  sales:
    length: [0, 60]
    each:
      each: [{one_of: [pier, park, zoo]}, {one_of: [mint, plum, lime, fudge]}, {range: [1, 9]}]
hints:
  - >-
    Solve it for one van first: total the scoops of each flavour, and only then look for the winner.
  - >-
    Each van needs a tally of its own. The values of a dictionary can be dictionaries, and
    `setdefault` can start one.
  - >-
    For a finished tally, find the highest total, and list the flavours that have it. The length of
    that list tells you whether there is a tie.
steps:
  - Go through the sales, and fetch the van's own tally, starting an empty one if it has none.
  - Add the scoops to that flavour's total in the tally.
  - After the last sale, find the highest total in each van's tally.
  - List the flavours that have that total.
  - Store the flavour under the van if there is just one, and otherwise the word tie.
mistakes:
  - file: mistakes/counts-sales.py
    kind: wrong-variable
    hint: >-
      Two sales of one scoop beat one sale of three. What should each sale add to its flavour's
      total?
  - file: mistakes/first-of-a-tie.py
    kind: missing-case
    hint: >-
      You name a flavour although another sold just as many scoops. How many flavours have the
      highest total?
references:
  - https://docs.python.org/3/library/stdtypes.html#dict.setdefault
reflection: >-
  One dictionary with `(van, flavour)` tuples as its keys could hold the totals too. Which half of
  the job would that make easier, and which harder?
