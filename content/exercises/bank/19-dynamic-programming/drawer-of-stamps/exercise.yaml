title: A drawer of old stamps
section: Dynamic programming
pattern: Dynamic programming
difficulty: medium
concepts: [dynamic-programming]
prerequisites: [lists, tuples]
languages: [python, cpp]
signature: "best_stamps(stamps: list[int], postage: int) -> tuple[int, int]"
cases:
  - requirement: Uses the fewest stamps for the total
    visible:
      - {args: [[50, 30, 30, 5, 5], 60], expect: [60, 2]}
    hidden:
      - {args: [[1, 1, 1, 1, 4], 4], expect: [4, 1]}
      - {args: [[7, 1, 6, 2, 4, 3], 13], expect: [13, 2]}
  - requirement: Overpays as little as possible
    visible:
      - {args: [[20, 45, 13], 26], expect: [33, 2]}
    hidden:
      - {args: [[500], 1], expect: [500, 1]}
      - {args: [[9, 9, 9], 10], expect: [18, 2]}
      - {args: [[12, 4, 4, 3], 11], expect: [11, 3]}
      - {args: [[3, 1], 2], expect: [3, 1]}
  - requirement: Uses each stamp at most once
    hidden:
      - {args: [[5, 1, 2, 3], 10], expect: [10, 3]}
      - {args: [[2, 3, 4], 9], expect: [9, 3]}
  - requirement: Reports when the stamps are not enough
    visible:
      - {args: [[10, 10], 21], expect: [-1, -1]}
    hidden:
      - {args: [[], 1], expect: [-1, -1]}
  - requirement: Is quick enough for 100 stamps
    hidden:
      - {made_by: full_drawer, expect: [3000, 13]}
slow: >-
  Your answers are right, but you try every handful of stamps. There are vastly more handfuls than
  totals: what is worth remembering about each total?
inputs:
  stamps: {length: [0, 100], each: {range: [1, 500]}}
  postage: {range: [1, 3000]}
hints:
  - >-
    For every total, find the fewest stamps that make exactly that. How far above `postage` can the
    best total lie?
  - >-
    Take the stamps out one at a time. A total is made either without the new stamp, or with it and
    a smaller total made from the earlier stamps.
  - >-
    For each stamp, update the totals from high to low. The smaller total that you read has then not
    used this stamp yet.
steps:
  - If all the stamps together are too little, report that.
  - >-
    Make a table of the fewest stamps for each total, up to the postage plus the dearest stamp. Only
    a total of 0 is possible at first.
  - >-
    For each stamp, go through the totals from high to low. Keep the better of the entry as it is,
    and one more than the entry that is lower by this stamp.
  - Return the first possible total that is at least the postage, with its entry.
mistakes:
  - file: mistakes/reuses-a-stamp.py
    kind: wrong-order
    hint: >-
      You stick the same stamp on twice. When you read the entry for `total - stamp`, might it
      include this stamp already?
  - file: mistakes/dearest-first.py
    kind: wrong-greedy-choice
    hint: >-
      You take the dearest stamps until there is enough. For 60 pence from 50, 30 and 30, is the 50
      any help?
  - file: mistakes/exact-postage-only.py
    kind: missing-case
    hint: >-
      You give up when no stamps make the postage exactly. May the parcel carry more than it needs?
reflection: Why would this method be of no use if stamps could be worth up to a billion pence?
