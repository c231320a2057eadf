title: Bunting for the street
section: Greedy
pattern: Greedy
difficulty: hard
concepts: [greedy]
prerequisites: [counting, strings]
languages: [python, cpp]
signature: "first_bunting(flags: str) -> str"
cases:
  - requirement: Takes the earliest letter that will do
    visible:
      - {args: ["cbaba"], expect: "ababc"}
    hidden:
      - {args: ["dcba"], expect: "abcd"}
      - {args: ["aabbccdd"], expect: "ababcdcd"}
      - {args: ["baaca"], expect: "abaca"}
  - requirement: Does not leave too many of one colour for the end
    visible:
      - {args: ["cacbc"], expect: "cacbc"}
    hidden:
      - {args: ["abcc"], expect: "acbc"}
      - {args: ["aabzzzz"], expect: "zazazbz"}
      - {args: ["abcdezzz"], expect: "abczdzez"}
      - {args: ["aabbbccc"], expect: "abacbcbc"}
  - requirement: Returns an empty text when there is no way
    visible:
      - {args: ["rrrg"], expect: ""}
    hidden:
      - {args: ["kk"], expect: ""}
      - {args: ["abbbbbc"], expect: ""}
  - requirement: Handles a single flag
    hidden:
      - {args: ["q"], expect: "q"}
  - requirement: Is quick enough for 70,000 flags
    hidden:
      - {made_by: mostly_one_colour}
time_limit: 3
slow: >-
  Your answers are right, but you try out whole lines, or count the heap again for each flag. Could
  the counts of the colours alone tell you whether the rest can still be sewn?
inputs:
  flags: {length: [1, 70000], alphabet: abcdefghijklmnopqrstuvwxyz}
hints:
  - >-
    Leave the alphabet aside. With seven places to fill, how many flags of one colour can there be,
    and where must they go if there are that many?
  - >-
    Fill the line from the left, each time with the earliest colour that leaves the rest possible.
    Only a colour that is very common can make it impossible.
  - >-
    If one colour has more than half of the flags that remain, it must go next. Otherwise any colour
    but the previous one is safe, so take the earliest.
steps:
  - >-
    Count the flags of each colour. If one has more than half of the places, rounded up, return an
    empty text.
  - >-
    Fill the places from left to right. If some colour has more than half of the remaining flags,
    choose it.
  - Otherwise choose the earliest colour that has flags left and differs from the previous flag.
  - Add the chosen colour to the line, and lower its count.
  - When no flags remain, return the line.
mistakes:
  - file: mistakes/never-looks-ahead.py
    kind: wrong-greedy-choice
    hint: >-
      You find no way for `abcc`, though `acbc` is one. After you have used the `a` and the `b`,
      what is left to part the others?
  - file: mistakes/commonest-first.py
    kind: wrong-greedy-choice
    hint: >-
      Your line keeps the colours apart, but is not the first in alphabetical order. When does the
      commonest colour really have to go next?
  - file: mistakes/refuses-odd-line.py
    kind: boundary
    hint: >-
      You find no way for three flags of one colour among five. What if that colour takes both ends?
reflection: When a colour has to go next, why can it never be the colour that you have just used?
