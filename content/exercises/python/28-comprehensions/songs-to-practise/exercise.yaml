title: Songs to practise
section: Comprehensions
difficulty: medium
concepts: [comprehensions]
prerequisites: [dictionaries, sorting, boolean-logic]
languages: [python]
signature: >-
  worth_practising(songs: dict[str, list[int]], low: int, easy: int, high: int) -> list[str]
rubric:
  - must_call: all
  - must_call: any
cases:
  - requirement: Wants every note in reach
    visible:
      - {args: [{reel: [4, 9], hymn: [4, 5], aria: [9, 14]}, 3, 7, 10], expect: [reel]}
    hidden:
      - {args: [{dirge: [8, 2, 8], carol: [11]}, 3, 7, 10], expect: []}
      - {args: [{jig: [3, 10]}, 3, 7, 10], expect: [jig]}
  - requirement: Wants a note above the easy ones
    hidden:
      - {args: [{round: [5, 12], march: [13, 5]}, 4, 12, 18], expect: [march]}
      - {args: [{chant: [6, 6]}, 6, 6, 6], expect: []}
  - requirement: Lists the names in alphabetical order
    hidden:
      - args: [{waltz: [5], ballad: [2, 4, 3], shanty: [4]}, 1, 2, 5]
        expect: [ballad, shanty, waltz]
  - requirement: Handles a song with no notes, and no songs
    hidden:
      - {args: [{rest: []}, 1, 5, 9], expect: []}
      - {args: [{}, 1, 5, 9], expect: []}
inputs:
  songs:
    length: [0, 8]
    keys: {length: [1, 8], alphabet: abcdefghijklmnopqrstuvwxyz}
    each: {length: [0, 12], each: {range: [1, 20]}}
  low: {range: [1, 20]}
  easy: {range: [low, 20]}
  high: {range: [easy, 20]}
hints:
  - >-
    Write a helper that judges one list of notes. Which rule is a job for `all`, and which for
    `any`?
  - >-
    Give `all` one true or false answer for each note. The comparison goes at the front, not in an
    `if` at the end.
  - >-
    Go through `songs.items()`, keep the name wherever your helper likes the notes, and sort those
    names.
steps:
  - For one song, ask whether all its notes lie between the lowest and the highest.
  - Ask whether any of them is above the easy note. The song suits if both answers are yes.
  - Collect the names of the songs that suit.
  - Return those names, sorted.
mistakes:
  - file: mistakes/filters-inside-all.py
    kind: wrong-condition
    hint: >-
      You accept the aria, though 14 is out of reach. Does the 14 give `all` a false answer, or is
      it left out before `all` sees it?
  - file: mistakes/easy-note-as-stretch.py
    kind: boundary
    hint: You accept a song whose top note equals `easy`. Is that note a stretch?
references:
  - https://docs.python.org/3/library/functions.html#all
reflection: >-
  The same rules can be written with `min` and `max`. Which song would then need special care?
