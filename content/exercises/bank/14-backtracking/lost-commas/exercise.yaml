title: The index that lost its commas
section: Backtracking
pattern: Backtracking
difficulty: medium
concepts: [backtracking]
prerequisites: [recursion, strings]
languages: [python, cpp]
signature: "readings(digits: str, pages: int) -> list[list[int]]"
any_order: true
cases:
  - requirement: Finds every reading
    visible:
      - {args: ["1234", 200], expect: [[1, 2, 3, 4], [1, 2, 34], [12, 34]]}
    hidden:
      - {args: ["2359", 9999], expect: [[2, 3, 5, 9], [2, 3, 59], [2, 359], [23, 59], [2359]]}
      - {args: ["98", 100], expect: [[98]]}
      - {args: ["121314", 999], expect: [[1, 2, 13, 14], [1, 21, 314], [12, 13, 14], [121, 314]]}
  - requirement: Lets no number start with 0
    visible:
      - {args: ["3105", 500], expect: [[3, 105]]}
    hidden:
      - {args: ["012", 99], expect: []}
      - {args: ["102030", 2030], expect: [[10, 20, 30], [10, 2030]]}
      - {args: ["0", 5], expect: []}
  - requirement: Keeps the numbers rising
    visible:
      - {args: ["77", 50], expect: []}
    hidden:
      - {args: ["1212", 99], expect: [[1, 2, 12]]}
      - {args: ["91011", 20], expect: [[9, 10, 11]]}
  - requirement: Allows the last page, and none after it
    hidden:
      - {args: ["1", 1], expect: [[1]]}
      - {args: ["345", 45], expect: [[3, 4, 5], [3, 45]]}
      - {args: ["345", 44], expect: [[3, 4, 5]]}
  - requirement: Reads more digits than one number can hold
    hidden:
      - {args: ["100020003000", 3000], expect: [[1000, 2000, 3000]]}
  - requirement: Is quick enough for 40 digits
    hidden:
      - {made_by: long_entry}
slow: >-
  Your answers are right, but you place all the commas before you test the numbers. If the first two
  numbers do not rise, is any way to cut the rest worth trying?
inputs:
  digits: {length: [1, 40], alphabet: "0123456789"}
  pages: {range: [1, 9999]}
hints:
  - >-
    The first page number takes one digit, or two, or more. After each of those choices, what
    smaller question is left?
  - >-
    The rest depends on where the next number starts, and on the number that it must exceed. If a 0
    stands there, this attempt is over.
  - >-
    Take more and more digits for the next number. One that is too small may still grow, so go on.
    One that is past the last page can only get worse, so stop.
steps:
  - Keep the numbers read so far, and a list of finished readings.
  - >-
    To read from a position: if it is the end of the digits, keep a copy of the numbers. If its
    digit is 0, give up.
  - >-
    Otherwise make a number from one digit, then from two, and so on, until it is past the last page
    or the digits run out.
  - >-
    If the number is above the previous one, add it, read on from just after it, and remove it
    again.
  - Start at the first digit, and return the finished readings.
mistakes:
  - file: mistakes/allows-leading-zero.py
    kind: missing-case
    hint: >-
      Some of your readings have fewer digits than the entry. What becomes of the 0 when you turn
      `05` into a number?
  - file: mistakes/repeats-a-page.py
    kind: boundary
    hint: You read `77` as page 7 twice. May a number equal the one before it?
  - file: mistakes/gives-up-on-small-number.py
    kind: early-return
    hint: >-
      You miss `[12, 34]` in `1234`. The 3 is too small to follow 12, but is that the end of the
      matter?
reflection: >-
  Forty digits can be cut in over 500 billion ways. What do rising numbers say about their lengths,
  and why does that leave so few?
