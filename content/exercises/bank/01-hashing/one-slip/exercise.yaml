title: One slip of the finger
section: Hashing
pattern: Hashing
difficulty: hard
concepts: [hashing]
prerequisites: [counting, strings]
languages: [python, cpp]
signature: "risky_pairs(codes: list[str]) -> int"
cases:
  - requirement: Counts the pairs that differ at one position
    visible:
      - {args: [["cat", "cot", "cut", "dot"]], expect: 4}
    hidden:
      - {args: [["abcdef", "abcdez", "zbcdef"]], expect: 2}
      - {args: [["a", "b", "c", "z"]], expect: 6}
  - requirement: Leaves out codes that differ in other ways
    visible:
      - {args: [["ab", "ba", "abc"]], expect: 0}
    hidden:
      - {args: [["abc", "bcd", "bc", "ac"]], expect: 1}
      - {args: [[]], expect: 0}
  - requirement: Handles crates that share a code
    visible:
      - {args: [["ox", "ox", "ax"]], expect: 2}
    hidden:
      - {args: [["box", "box", "box"]], expect: 0}
      - {args: [["aa", "ab", "aa", "ab", "aa"]], expect: 6}
  - requirement: Is quick enough for 40,000 crates
    hidden:
      - {made_by: full_warehouse, expect: 1053905}
time_limit: 3
slow: >-
  Your answers are right, but you compare each code with too many others. What do `cat` and `cot`
  become if you cover the letter in which they differ?
inputs:
  codes: {length: [0, 40000], each: {length: [1, 6], alphabet: abcdefghijklmnopqrstuvwxyz}}
hints:
  - Cover the middle letter of `cat`, `cot` and `cut`. What is left of each?
  - >-
    A code of three letters can be filed under three keys, such as `?at`, `c?t` and `ca?`. How many
    keys does a risky pair share? And two equal codes?
  - >-
    For each key of a code, add the number of earlier codes filed under it, less the number of
    earlier copies of this very code.
steps:
  - >-
    Keep one table that counts whole codes, and one that counts patterns: codes with one letter
    replaced by a mark.
  - For each code, look up how many copies of it came before.
  - >-
    Make the pattern for each of its positions. Add that pattern's count, less the copies, to the
    total, and then raise the pattern's count.
  - After its last position, raise the count of the code itself.
  - Return the total.
mistakes:
  - file: mistakes/pairs-equal-codes.py
    kind: counts-duplicates
    hint: >-
      Crates with the same code add to your answer. How many of its keys does `ox` share with
      another `ox`, and how many pairs should that make?
  - file: mistakes/loses-the-position.py
    kind: hashing
    hint: >-
      You count `ab` and `ba` as a risky pair. When you take a letter out, does your key still say
      where it was?
  - file: mistakes/merges-equal-codes.py
    kind: missing-case
    hint: >-
      Two crates marked `ox` and one marked `ax` give you one pair. Are you counting pairs of codes,
      or pairs of crates?
reflection: Why can a risky pair never be counted under two different keys?
