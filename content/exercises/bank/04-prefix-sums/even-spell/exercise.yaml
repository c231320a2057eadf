title: A perfectly even spell
section: Prefix sums
pattern: Prefix sums
difficulty: medium
concepts: [prefix-sums]
prerequisites: [hashing, strings]
languages: [python, cpp]
signature: "longest_even_spell(results: str) -> int"
cases:
  - requirement: Finds the longest even spell
    visible:
      - {args: ["WWDLW"], expect: 3}
    hidden:
      - {args: ["LLWDLDWLLL"], expect: 6}
      - {args: ["DWWWDDLLLLL"], expect: 9}
      - {args: ["WWDDLLWWWWDL"], expect: 6}
  - requirement: Allows a spell at either end of the season
    visible:
      - {args: ["WDLLDW"], expect: 6}
    hidden:
      - {args: ["LDWWW"], expect: 3}
      - {args: ["DDDDWL"], expect: 3}
  - requirement: Returns 0 when there is no even spell
    visible:
      - {args: ["WLWL"], expect: 0}
    hidden:
      - {args: ["WDDL"], expect: 0}
      - {args: [""], expect: 0}
  - requirement: Is quick enough for 100,000 matches
    hidden:
      - {made_by: long_history, expect: 12003}
time_limit: 4
slow: >-
  Your answers are right, but you try every start with every end. Compare the totals of wins, draws
  and losses before an even spell with those after it. What has not changed?
inputs:
  results: {length: [0, 100000], alphabet: WDL}
hints:
  - >-
    Keep the totals of wins, draws and losses since the season began. What does an even spell do to
    the three?
  - >-
    All three rise by the same amount, so wins less draws, and draws less losses, are the same after
    the spell as before it.
  - >-
    Store the earliest moment at which each pair of differences occurred, including `(0, 0)` before
    the first match. When a pair comes round again, the matches since then are an even spell.
steps:
  - >-
    Keep totals of the wins, draws and losses, and a table that says that two differences of 0 were
    first seen after 0 matches.
  - After each match, work out wins less draws, and draws less losses.
  - >-
    If that pair is in the table, the matches since then are an even spell. Keep its length if it is
    the longest.
  - Otherwise enter the pair with the number of matches played.
  - Return the longest length.
mistakes:
  - file: mistakes/misses-opening-spell.py
    kind: start-value
    hint: >-
      You miss a spell that begins with the very first match. What are the differences before any
      match is played, and have you stored them?
  - file: mistakes/keeps-latest-moment.py
    kind: overwritten-value
    hint: >-
      For `WDLLDW` you find 3, and not 6. When the same differences come round again, which moment
      is worth keeping?
  - file: mistakes/ignores-draws.py
    kind: missing-case
    hint: You accept `WLWL`, which has no draws. Does what you compare say anything about them?
reflection: What would you store for each pair of differences to count all the even spells?
