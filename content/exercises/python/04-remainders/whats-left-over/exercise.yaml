title: Dividing with remainders
kind: predict
section: Dividing with remainders
difficulty: easy
concepts: [integer-division]
prerequisites: [arithmetic]
languages: [python]
expect: "3\n4\n0 2\n"
hints:
  - Deal 19 cards to 5 players, so that all have the same number. How many does each get?
  - Count the cards that you dealt. How many of the 19 are still in your hand?
  - >-
    With only 2 cards, you cannot go round the 5 players even once. How many cards are left in your
    hand then?
steps:
  - For a double slash, count how many whole times the players fit into the cards. Never round up.
  - For a per cent sign, multiply that count by the players, and subtract the result from the cards.
  - Do both again with the new number of cards, and write the two results on one line.
mistakes:
  - file: mistakes/rounds-to-nearest.txt
    kind: rounding
    hint: >-
      You give each player 4 cards, which would take 20. Does `//` go to the nearest whole number,
      or always down?
  - file: mistakes/nothing-left-over.txt
    kind: remainder
    hint: >-
      Your last line says that nobody gets a card, and also that none is left over. Where did the 2
      cards go?
reflection: With 5 players, what is the largest number that `cards % players` could ever be? Why?
