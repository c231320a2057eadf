title: Evening out the lanes
section: References
difficulty: hard
concepts: [references]
prerequisites: [streams, pointers]
languages: [cpp]
rubric:
  - must_define: shortest
  - must_define: longest
  - must_define: even_out
cases:
  - requirement: Moves shoppers until the lanes are even
    visible:
      - {input: "abcdef g hi\n", expect: "abc gfe hid\nMoves: 3\n"}
    hidden:
      - {input: "ab c defghijk\n", expect: "abjh cki defg\nMoves: 4\n"}
      - {input: "abc defghijkl m\n", expect: "abcj defgh mlki\nMoves: 4\n"}
      - {input: "abc d ef\n", expect: "ab dc ef\nMoves: 1\n"}
  - requirement: Chooses the earliest of equal lanes
    visible:
      - {input: "a b cdefg\n", expect: "ag bf cde\nMoves: 2\n"}
    hidden:
      - {input: "abcd efgh i\n", expect: "abc efg idh\nMoves: 2\n"}
      - {input: "a bcde fghi\n", expect: "aei bcd fgh\nMoves: 2\n"}
      - {input: "abcde f g\n", expect: "abc fe gd\nMoves: 2\n"}
      - {input: "a bcdef g\n", expect: "af bcd ge\nMoves: 2\n"}
      - {input: "abcd e fghi\n", expect: "abc edi fgh\nMoves: 2\n"}
  - requirement: Leaves lanes that differ by 1 at most
    hidden:
      - {input: "ab c de\n", expect: "ab c de\nMoves: 0\n"}
      - {input: "x y z\n", expect: "x y z\nMoves: 0\n"}
inputs:
  first: {type: str, length: [1, 20], alphabet: abcdefghijklmnopqrstuvwxyz}
  second: {type: str, length: [1, 20], alphabet: abcdefghijklmnopqrstuvwxyz}
  third: {type: str, length: [1, 20], alphabet: abcdefghijklmnopqrstuvwxyz}
input_format: "{first} {second} {third}\n"
hints:
  - >-
    In Python you might write `best = a`, and later `best = b`. What would the second line do if
    `best` were a reference?
  - >-
    Let `shortest` and `longest` compare sizes and return `a`, `b` or `c` directly, with no variable
    in between.
  - >-
    Declare two references inside the loop of `even_out`, so that each round makes new ones. Without
    the `&`, you would move a shopper between copies.
steps:
  - >-
    To find the shortest lane, return the first if it is no longer than either of the others.
    Otherwise return the second if it is no longer than the third, or else the third.
  - Find the longest lane in the same way.
  - >-
    While the longest has at least two more shoppers than the shortest, take a new reference to
    each.
  - Add the last letter of the one to the other, remove it from the first, and count the move.
mistakes:
  - file: mistakes/assigns-to-the-reference.cpp
    kind: references
    hint: >-
      Shoppers vanish, and one lane becomes a copy of another. Can an assignment make a reference
      name a different lane?
  - file: mistakes/adds-to-a-copy.cpp
    kind: references
    hint: >-
      Shoppers leave the longest lane and never arrive anywhere. Is your variable for the shortest
      lane a reference, or a copy?
reflection: How could a pointer let you write `shortest` with a "best so far" after all?
