title: Strike out the digits
section: Monotonic stack
pattern: Monotonic stack
difficulty: hard
concepts: [monotonic-stack]
prerequisites: [stacks, strings]
languages: [python, cpp]
signature: "lowest_price(digits: str, strikes: int) -> str"
cases:
  - requirement: Leaves the lowest price
    visible:
      - {args: ["527394", 2], expect: "2394"}
    hidden:
      - {args: ["1678259", 3], expect: "1259"}
      - {args: ["31714", 2], expect: "114"}
      - {args: ["13345", 1], expect: "1334"}
  - requirement: Strikes out exactly as many digits as asked
    hidden:
      - {args: ["12345", 2], expect: "123"}
      - {args: ["4071", 0], expect: "4071"}
      - {args: ["9871", 3], expect: "1"}
  - requirement: Never leaves a 0 in front
    visible:
      - {args: ["30205", 1], expect: "3005"}
    hidden:
      - {args: ["050201", 3], expect: "201"}
      - {args: ["21100", 2], expect: "100"}
  - requirement: Returns an empty text when there is no way
    visible:
      - {args: ["007", 1], expect: ""}
  - requirement: Is quick enough for 100,000 digits
    hidden:
      - {made_by: long_plateau}
slow: >-
  Your answers are right, but you search the row again for each strike, or for each digit that you
  keep. After a strike, where is the first place that the next one could be worth making?
inputs:
  digits: {length: [1, 100000], alphabet: "0123456789"}
  strikes: {range: [0, len(digits) - 1]}
hints:
  - >-
    All the possible prices have the same length, so an earlier digit matters more than all the
    later ones together. Settle the first digit by itself: which positions can it come from?
  - >-
    Take the lowest digit other than 0 among the first `strikes + 1`, at its earliest position.
    After that, zeros are welcome, and a digit is worth striking out when a lower one follows it.
  - >-
    Go through the rest, keeping the digits in a list. While you have strikes left, a new digit
    removes higher ones from the end of the list. Spend any strikes left over on the last digits.
steps:
  - >-
    Among the digits that the strikes could bring to the front, find the lowest that is not 0. If
    there is none, return an empty text.
  - Take its earliest position, and spend a strike on each digit before it.
  - >-
    For each later digit, pop higher digits from a stack, at one strike each, while strikes remain.
    Then push the digit. The first digit is never popped.
  - Return the first digit and then the stack, cut down to the length that the price must have.
mistakes:
  - file: mistakes/allows-leading-zero.py
    kind: missing-case
    hint: >-
      Some of your prices start with 0. Can the first digit be chosen by the same rule as the
      others?
  - file: mistakes/keeps-spare-strikes.py
    kind: missing-step
    hint: >-
      When the digits only rise, your price is too long. Which digits should go if strikes are left
      at the end?
  - file: mistakes/strikes-equal-digits.py
    kind: boundary
    hint: >-
      You spend a strike on a digit when an equal one follows it. Does that make the price any lower
      at that position?
reflection: >-
  When the best first digit occurs several times, why is its earliest position never worse than a
  later one?
