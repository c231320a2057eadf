title: Ownership
kind: predict
section: Ownership
difficulty: easy
concepts: [ownership]
prerequisites: [constructors, memory]
languages: [cpp]
expect: "carry B\nB out\nback\nC out\nA out\n"
hints:
  - Who owns candle B while `carry` runs?
  - A parameter dies when its call is over. What does `second` own after the move?
  - At the end of `main`, the variables are destroyed from the newest to the oldest.
steps:
  - Note the owner of each candle, and change the note at each move.
  - When a call is over, destroy whatever its parameters own.
  - >-
    At the end of the main function, go through its variables in reverse order. An empty owner
    destroys nothing.
mistakes:
  - file: mistakes/move-keeps-the-owner.txt
    kind: ownership
    hint: >-
      You keep B alight until the end of `main`. After `std::move`, which variable owns it, and when
      does that one die?
  - file: mistakes/oldest-goes-first.txt
    kind: wrong-order
    hint: You put A out before C. In which order are the variables of a block destroyed?
reflection: >-
  How would you declare `carry` so that it only borrows the candle? What would be printed then?
