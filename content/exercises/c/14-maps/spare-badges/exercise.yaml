title: Badges to swap
section: Maps and sets
difficulty: medium
concepts: [maps]
prerequisites: [vectors]
languages: [cpp]
signature: "offers(mine: list[int], theirs: list[int]) -> dict[int, int]"
cases:
  - requirement: Offers the spare badges that the friend lacks
    visible:
      - {args: [[7, 3, 7, 9, 3, 7], [3, 4]], expect: {7: 2}}
    hidden:
      - {args: [[1000000000, 2, 2, 1000000000], []], expect: {2: 1, 1000000000: 1}}
      - {args: [[5, 5, 5, 5, 1, 1], [1, 1, 6]], expect: {5: 3}}
  - requirement: Has no key for a badge with nothing to offer
    visible:
      - {args: [[1, 2], [8]], expect: {}}
    hidden:
      - {args: [[4, 4], [4]], expect: {}}
      - {args: [[], [2, 2]], expect: {}}
inputs:
  mine: {length: [0, 200], each: {range: [1, 1000000000]}}
  theirs: {length: [0, 200], each: {range: [1, 1000000000]}}
hints:
  - >-
    About your own badges you need to know how many. About your friend's, only whether. Which
    container suits each?
  - Count yours with `copies[badge]++`, which starts a new key at 0. Put your friend's in a set.
  - >-
    Go through the counts, and fill a second map. Name a badge in its square brackets only when you
    know that it belongs there.
steps:
  - Count your copies of each badge in a map.
  - Put the badges of your friend in a set.
  - >-
    For each badge that you have more than once and that is not in the set, store one less than its
    count in a new map.
  - Return the new map.
mistakes:
  - file: mistakes/keys-with-no-spares.cpp
    kind: boundary
    hint: >-
      Your result has badges with 0 spare copies. Should a badge that you have only once get a key?
  - file: mistakes/offers-the-last-copy.cpp
    kind: off-by-one
    hint: You offer every copy of a badge. How many do you keep for your own collection?
reflection: Why would an array of counts be a poor choice here?
