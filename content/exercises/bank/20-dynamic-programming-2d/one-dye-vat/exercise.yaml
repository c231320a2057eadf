title: Two stacks, one vat
section: Dynamic programming in two dimensions
pattern: Dynamic programming in two dimensions
difficulty: hard
concepts: [dynamic-programming-2d]
prerequisites: [dynamic-programming, strings]
languages: [python, cpp]
signature: "fewest_washes(first: str, second: str) -> int"
cases:
  - requirement: Lets the stacks share the vat as often as possible
    visible:
      - {args: ["rgb", "gby"], expect: 3}
    hidden:
      - {args: ["xyabc", "abcxy"], expect: 6}
      - {args: ["abcxy", "xyabc"], expect: 6}
      - {args: ["abab", "baba"], expect: 4}
      - {args: ["abc", "xy"], expect: 4}
      - {args: ["aba", "a"], expect: 2}
  - requirement: Dyes a run of one colour without a wash
    visible:
      - {args: ["rrrb", "rbb"], expect: 1}
    hidden:
      - {args: ["abba", "bbab"], expect: 3}
      - {args: ["z", "z"], expect: 0}
      - {args: ["kk", "kkk"], expect: 0}
  - requirement: Takes only the top piece of a stack
    visible:
      - {args: ["rb", "br"], expect: 2}
    hidden:
      - {args: ["abcd", "dcba"], expect: 6}
  - requirement: Is quick enough for 500 pieces in each stack
    hidden:
      - {made_by: tall_stacks, expect: 533}
slow: >-
  Your answers are right, but you try every order of taking pieces. How many different pairs of
  stacks can be left, however you got there?
inputs:
  first: {length: [1, 500], alphabet: abcdefghijklmnopqrstuvwxyz}
  second: {length: [1, 500], alphabet: abcdefghijklmnopqrstuvwxyz}
hints:
  - >-
    If the top piece of a stack has the colour that is in the vat, is there ever a reason to leave
    it? What does that make of a run such as `rrr`?
  - >-
    With each run cut down to one piece, a filling of the vat dyes one piece, or one from each
    stack. You want as many fillings as possible to serve both.
  - >-
    The shared fillings are colours that come in the same order in both stacks. Find the most for
    the top `i` pieces of one and the top `j` of the other, for every `i` and `j`.
steps:
  - In each stack, cut every run of one colour down to a single piece.
  - >-
    Make a table of the most fillings that can be shared, for each number of pieces from the top of
    each stack. With no pieces it is 0.
  - >-
    Where the two last pieces match, take one more than the entry without both. Otherwise take the
    better of the entries without one of them.
  - >-
    The fillings needed are all the pieces of the two shortened stacks, less the most that can be
    shared.
  - Return one less, since the first filling needs no wash.
mistakes:
  - file: mistakes/washes-within-a-run.py
    kind: counts-duplicates
    hint: >-
      You wash the vat between two pieces of one colour from the same stack. How many fillings does
      `rrr` need?
  - file: mistakes/counts-fillings.py
    kind: off-by-one
    hint: >-
      Your answer is always one too many. If every piece has the same colour, how often is the vat
      washed?
  - file: mistakes/first-stack-first.py
    kind: wrong-greedy-choice
    hint: >-
      When the top pieces differ, you always take from the same stack. Could taking from the other
      uncover a long series of matches?
reflection: Without shortening the runs, what would each entry have to record besides `i` and `j`?
