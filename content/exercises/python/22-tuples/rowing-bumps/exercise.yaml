title: Bumps on the river
section: Tuples and unpacking
difficulty: hard
concepts: [tuples]
prerequisites: [lists, aliasing]
languages: [python]
signature: "movers(boats: list[str], bumps: list[str]) -> list[tuple[str, int]]"
cases:
  - requirement: Lists the boats that moved, in finishing order
    visible:
      - {args: [[swan, pike, teal], [teal]], expect: [[teal, 1], [pike, -1]]}
    hidden:
      - {args: [[coot, reed], [reed]], expect: [[reed, 1], [coot, -1]]}
  - requirement: Follows one bump after another
    visible:
      - {args: [[swan, pike, teal], [teal, teal]], expect: [[teal, 2], [swan, -1], [pike, -1]]}
    hidden:
      - args: [[swan, pike, teal, coot], [pike, teal, coot, teal]]
        expect: [[teal, 2], [coot, 1], [swan, -3]]
  - requirement: Leaves out a boat that ends where it began
    hidden:
      - {args: [[swan, pike, teal], [pike, swan]], expect: []}
  - requirement: Ignores a bump by the leader
    hidden:
      - {args: [[swan, pike, teal], [swan]], expect: []}
      - {args: [[swan, pike, teal], [pike, pike]], expect: [[pike, 1], [swan, -1]]}
  - requirement: Ignores a boat that is not racing
    hidden:
      - {args: [[swan, pike], [otter, pike]], expect: [[pike, 1], [swan, -1]]}
      - {args: [[], [swan]], expect: []}
inputs:
  boats:
    length: [0, 8]
    distinct: true
    each: {one_of: [swan, pike, teal, coot, reed, otter, heron, perch]}
  bumps: {length: [0, 30], each: {one_of: [swan, pike, teal, coot, reed, otter, heron, perch]}}
hints:
  - >-
    At the end you need two orders side by side: how the boats started and how they finished. Which
    list will you do the swapping in?
  - >-
    For each bump, find where that boat is now, and swap it with the index before. What would the
    index before 0 be?
  - >-
    Go through the finishing order with `enumerate`. A boat's gain is its index in `boats` less its
    index now.
steps:
  - Copy the starting order.
  - For each bump, skip it if the boat is not in the copy, or is first in it.
  - Otherwise find the boat's index in the copy, and swap that item with the one before it.
  - Go through the finished copy with its indexes, and subtract each from the boat's starting index.
  - Collect the name and that difference wherever it is not 0, and return the list.
mistakes:
  - file: mistakes/loses-the-start.py
    kind: aliasing
    hint: No boat ever seems to move. After the swaps, does `boats` still hold the starting order?
  - file: mistakes/leader-goes-last.py
    kind: negative-index
    hint: >-
      When the leader bumps, it changes places with the last boat. Which item is at index `0 - 1`?
references:
  - https://docs.python.org/3/tutorial/datastructures.html#tuples-and-sequences
reflection: What must all the gains in your answer add up to, and how could that help you check it?
