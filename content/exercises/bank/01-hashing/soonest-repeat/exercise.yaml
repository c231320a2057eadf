title: The song that came back soonest
section: Hashing
pattern: Hashing
difficulty: easy
concepts: [hashing]
prerequisites: [dictionaries, lists]
languages: [python, cpp]
signature: "soonest_repeat(songs: list[int]) -> int"
cases:
  - requirement: Finds the song with the closest repeat
    visible:
      - {args: [[7, 3, 9, 7, 5, 9, 4, 9]], expect: 9}
    hidden:
      - {args: [[6, 1, 2, 6, 8, 8]], expect: 8}
      - {args: [[4, 4, 1, 2, 1]], expect: 4}
      - {args: [[0, 5, 1000000, 0]], expect: 0}
  - requirement: Takes the first of equally close repeats
    visible:
      - {args: [[8, 2, 8, 2]], expect: 8}
    hidden:
      - {args: [[1, 1, 6, 6]], expect: 1}
  - requirement: Returns -1 when no song repeats
    visible:
      - {args: [[5, 6]], expect: -1}
    hidden:
      - {args: [[]], expect: -1}
  - requirement: Is quick enough for 100,000 songs
    hidden:
      - {made_by: one_late_repeat, expect: 59383}
slow: >-
  Your answers are right, but for each song you search through the log. What could you note as a
  song goes by, so that its next play needs no search?
inputs:
  songs: {length: [0, 100000], each: {range: [0, 1000000]}}
hints:
  - When a song comes on for the third time, which of its earlier plays can give the smaller gap?
  - >-
    For each song number you need just one fact: where in the log it was last played.
  - >-
    Keep a dictionary from song to latest position. Measure the gap before you overwrite the
    position, and keep the song whose gap is smallest.
steps:
  - Start with an empty table of where each song was last played, and -1 as the best song.
  - >-
    Go through the log. If a song is in the table, its gap is the distance from that position to
    this one.
  - If the gap is smaller than any before, remember the gap and the song.
  - Whether or not it was in the table, store this position as the song's latest.
  - Return the best song.
mistakes:
  - file: mistakes/keeps-first-play.py
    kind: missing-step
    hint: >-
      You measure every repeat from the first time that the song was played. In `[7, 3, 9, 7, 5, 9,
      4, 9]`, from where should the last 9 be measured?
  - file: mistakes/takes-later-tie.py
    kind: boundary
    hint: >-
      When two repeats are equally close, you return the later one. Should an equal gap replace the
      best so far?
  - file: mistakes/stops-at-first-repeat.py
    kind: early-return
    hint: >-
      You return the first song that comes back at all. Could a repeat further down the log be
      closer?
reflection: Why is it safe to forget every play of a song except the latest?
