title: The torn banner
section: Two pointers
pattern: Two pointers
difficulty: hard
concepts: [two-pointers]
prerequisites: [strings, lists]
languages: [python, cpp]
signature: "count_tears(banner: str, word: str) -> long"
cases:
  - requirement: Counts the tears that spare the word
    visible:
      - {args: ["coast", "cat"], expect: 2}
    hidden:
      - {args: ["xxabxxx", "ab"], expect: 9}
      - {args: ["axxxb", "ab"], expect: 6}
  - requirement: Lets the word be found in more than one way
    visible:
      - {args: ["abab", "ab"], expect: 7}
    hidden:
      - {args: ["aaaa", "aa"], expect: 7}
      - {args: ["abcacbabc", "abc"], expect: 39}
      - {args: ["zz", "z"], expect: 2}
  - requirement: Returns 0 when no tear is safe
    visible:
      - {args: ["act", "cat"], expect: 0}
    hidden:
      - {args: ["flag", "flag"], expect: 0}
      - {args: ["ab", "aab"], expect: 0}
  - requirement: Is quick enough for 100,000 letters
    hidden:
      - {made_by: long_banner, expect: 4887475496}
      - {made_by: long_word, expect: 950041000}
slow: >-
  Your answers are right, but you look for the word afresh for many tears. Once you know how much of
  the word lies before a tear, what single position says how far that tear may reach?
inputs:
  banner: {length: [1, 100000], alphabet: abcdefghijklmnopqrstuvwxyz}
  word: {length: [1, 100000], alphabet: abcdefghijklmnopqrstuvwxyz}
hints:
  - >-
    After a tear, some first part of the word lies to its left and the rest to its right. For a tear
    with a given start, how much of the word would you want on the left?
  - >-
    Match the word backwards from the end of the banner, once. For each ending of the word, note the
    last position at which it can begin.
  - >-
    Now walk forwards, with a second position that says how much of the word you have matched. A
    tear that starts here may reach up to where the rest of the word has to begin.
steps:
  - >-
    Walk backwards through the banner and the word together. For each letter of the word, note the
    position at which it is matched, or that it never is.
  - For the case where none of the word remains, note the length of the banner.
  - >-
    Walk forwards through the banner, counting the letters of the word that are matched before the
    current position.
  - >-
    At each position, look up where the rest of the word must begin. If that is further on, add the
    distance to the total.
  - >-
    Only then try the current letter against the next letter of the word. At the end, return the
    total.
mistakes:
  - file: mistakes/uses-torn-letter.py
    kind: wrong-order
    hint: >-
      You count tears that take out a letter which the word needs. If a tear starts at a letter, may
      that letter count as matched on the left?
  - file: mistakes/negative-tears.py
    kind: missing-case
    hint: >-
      When the word is not hidden in the banner at all, your answer is negative. How many tears
      start at a position if the rest of the word would have to begin before it?
  - file: mistakes/spares-last-letter.py
    kind: off-by-one
    hint: >-
      You miss the tears that run to the end of the banner. When the whole word lies to the left,
      how far may a tear reach?
reflection: Why does it never hurt to match as much of the word as possible to the left of the tear?
