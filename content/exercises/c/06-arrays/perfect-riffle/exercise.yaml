title: The perfect riffle
section: Arrays
difficulty: hard
concepts: [arrays]
prerequisites: [pass-by-value]
languages: [c]
signature: "riffle(cards: list[int], times: int)"
changes: cards
cases:
  - requirement: Riffles an even pack
    visible:
      - {args: [[1, 2, 3, 4, 5, 6], 1], expect: [1, 4, 2, 5, 3, 6]}
    hidden:
      - {args: [[9, 9, 30, 2], 1], expect: [9, 30, 9, 2]}
  - requirement: Gives the extra card to the top half
    visible:
      - {args: [[1, 2, 3, 4, 5], 1], expect: [1, 4, 2, 5, 3]}
    hidden:
      - {args: [[7, 8, 9], 1], expect: [7, 9, 8]}
  - requirement: Repeats the riffle
    visible:
      - {args: [[1, 2, 3, 4, 5, 6], 2], expect: [1, 5, 4, 3, 2, 6]}
    hidden:
      - args: [[1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23,
          24, 25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41, 42, 43, 44, 45,
          46, 47, 48, 49, 50, 51, 52], 7]
        expect: [1, 3, 5, 7, 9, 11, 13, 15, 17, 19, 21, 23, 25, 27, 29, 31, 33, 35, 37, 39, 41, 43,
          45, 47, 49, 51, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30, 32, 34, 36, 38,
          40, 42, 44, 46, 48, 50, 52]
      - {args: [[5, 1, 4, 2, 8, 6, 3], 20], expect: [5, 4, 8, 3, 1, 2, 6]}
  - requirement: Copes with nothing to do
    hidden:
      - {args: [[3, 1, 2, 4], 0], expect: [3, 1, 2, 4]}
      - {args: [[8], 3], expect: [8]}
      - {args: [[], 2], expect: []}
inputs:
  cards: {length: [0, 52], each: {range: [1, 52]}}
  times: {range: [0, 20]}
hints:
  - When you put a card in its new place, what happens to the card that was there?
  - >-
    Copy the pack into a second array before each riffle, with a loop. Read from the copy and write
    into `cards`.
  - >-
    The even places 0, 2, 4 take the cards 0, 1, 2 of the copy. The odd places do the same, but
    counting from the start of the bottom half.
steps:
  - Work out the size of the top half, rounding up.
  - For each riffle, copy the cards into a second array that is large enough for a full pack.
  - Fill each even place from the copy, at half its index.
  - Fill each odd place from the copy, at half its index plus the size of the top half.
mistakes:
  - file: mistakes/overwrites-unmoved-cards.c
    kind: overwritten-value
    hint: >-
      Some cards appear twice, and others vanish. You read from places that you have already written
      to. Where could you keep the old order?
  - file: mistakes/top-half-too-small.c
    kind: rounding
    hint: >-
      Even packs work, and odd ones do not. With 5 cards, at which index does the bottom half start?
reflection: Why does the caller see the new order, although `riffle` returns nothing?
