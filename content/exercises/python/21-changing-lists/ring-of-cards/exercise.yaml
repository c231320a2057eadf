title: A ring of cards
section: Changing a list
difficulty: hard
concepts: [aliasing]
prerequisites: [lists, while-loops, integer-division]
languages: [python]
signature: "try_pick_up(cards: list[int]) -> str"
cases:
  - requirement: Picks up the cards in order, and leaves the given list alone
    visible:
      - {args: [[2, 5, 1, 3]], expect: "picked [2, 1, 3, 5], cards [2, 5, 1, 3]"}
    hidden:
      - {args: [[1, 1, 2, 9, 4]], expect: "picked [1, 1, 2, 4, 9], cards [1, 1, 2, 9, 4]"}
  - requirement: Counts on round the ring
    visible:
      - {args: [[4, 6, 7, 8]], expect: "picked [4, 6, 8, 7], cards [4, 6, 7, 8]"}
    hidden:
      - args: [[20, 17, 3, 11, 19]]
        expect: "picked [20, 19, 17, 3, 11], cards [20, 17, 3, 11, 19]"
      - {args: [[3, 4, 5, 1]], expect: "picked [3, 1, 4, 5], cards [3, 4, 5, 1]"}
  - requirement: Tells equal cards apart
    hidden:
      - {args: [[4, 2, 5, 1, 2, 3]], expect: "picked [4, 2, 2, 1, 3, 5], cards [4, 2, 5, 1, 2, 3]"}
  - requirement: Handles one card, or none
    hidden:
      - {args: [[6]], expect: "picked [6], cards [6]"}
      - {args: [[]], expect: "picked [], cards []"}
inputs:
  cards: {length: [0, 20], each: {range: [1, 20]}}
hints:
  - >-
    Taking cards out of a list is the easiest way to follow the game. Which list may you take them
    out of?
  - >-
    Pop the card at index 1 of `[5, 1, 3]`. Which index does the card after it have now? That card
    is already a count of 1.
  - >-
    After a pop, move the index on by the card's number less one. Before the next pop, use `%` with
    the ring's present length to bring it back into range.
steps:
  - Copy the cards, start an empty list for the result, and start at index 0.
  - While the copy has cards, replace the index by its remainder after dividing by their number.
  - Pop the card at that index, and append it to the result.
  - Add the card's number, less one, to the index.
  - Return the result when the copy is empty.
mistakes:
  - file: mistakes/empties-the-cards.py
    kind: aliasing
    hint: >-
      Your order is right, but `cards` is empty afterwards. Is the list that you pop from a separate
      one, or another name for `cards`?
  - file: mistakes/counts-one-too-far.py
    kind: off-by-one
    hint: >-
      You land one card too far on. When you pop a card, what happens to the index of the card after
      it?
references:
  - https://docs.python.org/3/tutorial/datastructures.html#more-on-lists
reflection: Why is `pop` with an index safer here than `remove` with the card's number?
