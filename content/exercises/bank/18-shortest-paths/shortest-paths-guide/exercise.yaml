title: Shortest paths
kind: predict
section: Shortest paths
pattern: Shortest paths
difficulty: easy
concepts: [shortest-paths]
prerequisites: [graph-search, heaps]
languages: [python]
expect: "0 0\n2 1\n1 5\n1 6\n3 8\n"
hints:
  - Keep the offers on paper, and cross out the one with the smallest total on each turn.
  - Two offers are made for place 1. Does making the second take the first out of the heap?
  - >-
    The `print` comes before the test, and the pushing comes after it. Which of them happens for a
    settled place?
steps:
  - Write down the one offer that the heap starts with.
  - Cross out the offer with the smallest total, and write its place and then its total.
  - >-
    If that place is new, settle it, and add an offer for each road out of it: the total plus the
    road's minutes.
  - Repeat until no offer is left.
mistakes:
  - file: mistakes/old-offer-vanishes.txt
    kind: shortest-paths
    hint: >-
      You print each place once. What happens to the offer of 6 for place 1 after a better one is
      made?
  - file: mistakes/settles-twice.txt
    kind: wrong-block
    hint: >-
      You have two offers for place 3. When place 1 leaves the heap for the second time, does the
      inner loop run?
reflection: Why would it go wrong to store each offer as `(place, total)`?
