title: Cut the bunting
section: Your own functions
difficulty: hard
concepts: [functions]
prerequisites: [accumulators, strings, boolean-logic]
languages: [python]
signature: "best_cut(flags: str) -> int"
cases:
  - requirement: Finds the cut with the highest score
    visible:
      - {args: [rgbrgb], expect: 3}
    hidden:
      - {args: [rgbyy], expect: 4}
      - {args: [wwrgb], expect: 1}
      - {args: [rrrgbygbyw], expect: 6}
  - requirement: Chooses the first of equally good cuts
    visible:
      - {args: [rgbg], expect: 2}
      - {args: [rgby], expect: 1}
    hidden:
      - {args: [rgrgrgrg], expect: 2}
  - requirement: Leaves at least one flag in each piece
    hidden:
      - {args: [rg], expect: 1}
      - {args: [bbbb], expect: 1}
rubric:
  - must_define: count_colours
inputs:
  flags: {length: [2, 40], alphabet: rgbywop}
hints:
  - >-
    Finish `count_colours` first, and print what it gives for `"rgbg"`. How could a string remember
    the colours that you have met?
  - >-
    With 3 flags to the left of the cut, which two slices are the pieces? Call `count_colours` once
    for each.
  - >-
    Try every cut from 1 to one less than the length. Keep both the best score and the cut that made
    it, and replace them only when a score is higher.
steps:
  - >-
    To count colours, go through the flags and add each to a string of those seen, unless it is
    there already. Return that string's length.
  - To find the cut, start the best score at 0, and try each cut that leaves a flag on both sides.
  - Score a cut by counting the colours before it and the colours after it, and adding the two.
  - If that beats the best score, remember the score and the cut.
  - After the loop, return the remembered cut.
mistakes:
  - file: mistakes/returns-the-score.py
    kind: wrong-variable
    hint: >-
      For `rgbrgb` you return 6, which is what the best cut scores. Which number says where to cut?
  - file: mistakes/last-of-equal-cuts.py
    kind: boundary
    hint: >-
      Every cut of `rgby` scores 4, and you choose the last. Should a cut that only equals the best
      replace it?
  - file: mistakes/loses-a-flag.py
    kind: slicing
    hint: >-
      Print your two pieces for each cut. One flag is in neither of them. At which index must the
      second piece start?
reflection: >-
  If a window scored 2 for a gold flag, which of your functions would change, and which could stay
  as it is?
