title: The taps that stay dry
section: Graph search
pattern: Graph search
difficulty: easy
concepts: [graph-search]
prerequisites: [lists, sets]
languages: [python, cpp]
signature: "dry_taps(n: int, pipes: list[tuple[int, int]], shut: list[int]) -> list[int]"
time_limit: 3
cases:
  - requirement: Finds the taps that a closed junction cuts off
    visible:
      - {args: [5, [[0, 1], [1, 2], [1, 4], [0, 3], [3, 4]], [1]], expect: [2]}
    hidden:
      - {args: [6, [[0, 5], [5, 3], [3, 1], [1, 4], [0, 2]], [5, 2]], expect: [1, 3, 4]}
  - requirement: Lets water run only one way along a pipe
    visible:
      - {args: [3, [[0, 1], [2, 1]], []], expect: [2]}
  - requirement: Handles pipes in any order, and rings of pipes
    hidden:
      - {args: [5, [[3, 4], [2, 3], [1, 2], [0, 1]], []], expect: []}
      - {args: [5, [[0, 1], [1, 0], [1, 1], [0, 1], [2, 3], [3, 2], [1, 4]], []], expect: [2, 3]}
  - requirement: Handles a closed junction 0, and a site with no pipes
    hidden:
      - {args: [3, [[0, 1], [1, 2]], [0]], expect: [1, 2]}
      - {args: [1, [], []], expect: []}
  - requirement: Is quick enough for 100,000 junctions
    hidden:
      - {made_by: long_main, expect: [26394, 88197]}
slow: >-
  Your answers are right, but for each junction you look through a whole list, of pipes or of closed
  junctions. What could you build once, so that each of those questions takes one step?
inputs:
  n: {range: [1, 100000]}
  pipes: {length: [0, 100000], each: {each: [{range: [0, n - 1]}, {range: [0, n - 1]}]}}
  shut: {length: [0, n], each: {range: [0, n - 1]}, distinct: true}
hints:
  - >-
    It is hard to ask of each tap why it is dry. Which taps are certainly wet, and which does that
    make wet in turn?
  - >-
    Follow the water from junction 0. For that you need, for each junction, the junctions that its
    pipes feed.
  - >-
    Keep the wet junctions whose pipes you have still to follow. Never add one that is closed or wet
    already, and check junction 0 in the same way.
steps:
  - >-
    For each junction, list the junctions that its pipes lead to, and put the closed junctions in a
    set.
  - Unless junction 0 is closed, mark it wet and put it on a pile.
  - >-
    Take a junction off the pile. Mark and add each junction that it feeds, if that one is neither
    closed nor wet.
  - >-
    When the pile is empty, go through the junctions in order, and collect those that are neither
    wet nor closed.
mistakes:
  - file: mistakes/flows-both-ways.py
    kind: graph-search
    hint: >-
      A tap is wet in your answer although no pipe leads to it. Can the pipe `(2, 1)` bring water to
      junction 2?
  - file: mistakes/mains-always-open.py
    kind: missing-case
    hint: >-
      Your water sets off from junction 0 whatever `shut` holds. What if that junction is closed?
  - file: mistakes/one-pass.py
    kind: assumes-sorted
    hint: >-
      You look at each pipe once, in the order of the list. What happens to `(1, 2)` if it is listed
      before `(0, 1)`?
reflection: Would your answer change if you took the wet junctions in another order? Why?
