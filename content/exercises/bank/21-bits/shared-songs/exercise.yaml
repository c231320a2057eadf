title: Songs that the whole choir knows
section: Bits
pattern: Bits
difficulty: medium
concepts: [bits]
prerequisites: [lists, greedy]
languages: [python, cpp]
signature: "best_programme(singers: list[int], size: int) -> int"
cases:
  - requirement: Chooses the best singers
    visible:
      - {args: [[8, 7, 6], 2], expect: 6}
    hidden:
      - {args: [[12, 11, 3, 9, 7], 2], expect: 9}
      - {args: [[16, 15, 15, 14], 3], expect: 14}
  - requirement: Prefers one high song to many low ones
    visible:
      - {args: [[7, 7, 8, 8], 2], expect: 8}
    hidden:
      - {args: [[536870912, 536870911, 536870913, 536870911], 2], expect: 536870912}
  - requirement: Needs the same singers for every song
    visible:
      - {args: [[6, 5, 3], 2], expect: 4}
    hidden:
      - {args: [[13, 11, 14, 7], 3], expect: 8}
  - requirement: Handles one singer, and the whole choir
    hidden:
      - {args: [[4, 9, 2], 1], expect: 9}
      - {args: [[1, 2], 2], expect: 0}
      - {args: [[1073741823], 1], expect: 1073741823}
  - requirement: Is quick enough for 50,000 singers
    hidden:
      - {made_by: massed_choir, expect: 1073725444}
slow: >-
  Your answers are right, but you try many groups of singers or many programmes. Can you settle one
  song at a time, for good?
inputs:
  singers: {length: [1, 50000], each: {range: [0, 1073741823]}}
  size: {range: [1, len(singers)]}
hints:
  - >-
    Compare the points of one song with those of all the lower songs together. Which song should you
    decide on first?
  - >-
    Go from the highest song down. If enough singers know it, it must be in the programme. What does
    that mean for the singers who do not?
  - >-
    Keep a list of the singers who know every song chosen so far. Take a song if at least `size` of
    that list know it, and shrink the list only then.
steps:
  - Start with no songs chosen, and every singer as a candidate.
  - Go through the songs from the highest to the lowest, and find the candidates who know each.
  - >-
    If there are enough, add the song's points, and keep only those candidates. Otherwise leave the
    candidates as they are.
  - Return the points.
mistakes:
  - file: mistakes/judges-songs-separately.py
    kind: missing-step
    hint: >-
      For `[6, 5, 3]` and a size of 2 you earn 7. Two singers know each song, but are they the same
      two?
  - file: mistakes/lowest-song-first.py
    kind: wrong-order
    hint: >-
      You settle the cheap songs first, and lose the singers who know a dearer one. Can the cheap
      ones ever make up for it?
  - file: mistakes/sends-largest-numbers.py
    kind: wrong-greedy-choice
    hint: >-
      You send the singers with the largest numbers. What good is the high song of the 8 in `[8, 7,
      6]` if nobody else knows it?
reflection: Which step of your reasoning would fail if every song earned one point?
