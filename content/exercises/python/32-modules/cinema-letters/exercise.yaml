title: Letters above the cinema
section: Modules
difficulty: medium
concepts: [modules]
prerequisites: [counting, string-methods]
languages: [python]
signature: "letters_to_buy(box: str, films: list[str]) -> dict[str, int]"
rubric:
  - must_import: collections
cases:
  - requirement: Buys what is missing for one film
    visible:
      - {args: [MNO, [MOON]], expect: {O: 1}}
    hidden:
      - {args: [AAAAAZ, [BANANA]], expect: {B: 1, "N": 2}}
  - requirement: Uses letters again for the next film
    visible:
      - {args: ["", [EEL, ELL]], expect: {E: 2, L: 2}}
    hidden:
      - {args: [T, [TATTOO, TO, TOOT]], expect: {T: 2, A: 1, O: 2}}
      - {args: [PU, [UP, PUP, UP]], expect: {P: 1}}
  - requirement: Buys no spaces
    visible:
      - {args: [AEST, [AT SEA]], expect: {A: 1}}
    hidden:
      - {args: [GO, [" G O "]], expect: {}}
  - requirement: Handles a cinema with no films
    hidden:
      - {args: [ABC, []], expect: {}}
inputs:
  box: {length: [0, 40], alphabet: ABCDEFGHIJKLMNOPQRSTUVWXYZ}
  films: {length: [0, 8], each: {length: [1, 20], alphabet: "ABCDEFGHIJKLMNOPQRSTUVWXYZ   "}}
hints:
  - Start with one film. What does `Counter("MOON") - Counter("MNO")` give?
  - >-
    Letters bought for `EEL` are still there for `ELL`. What does the cinema have by the time of the
    second film?
  - >-
    Keep a counter of what has been bought. For each name without its spaces, subtract both the box
    and that counter, and add what is left to the counter.
steps:
  - Count the letters in the box, and start an empty counter for the letters bought.
  - For each film, count the letters of its name, leaving out the spaces.
  - Take away the letters in the box and those bought so far, and add what remains to those bought.
  - Return the letters bought, as a dictionary.
mistakes:
  - file: mistakes/buys-for-every-film.py
    kind: counts-duplicates
    hint: >-
      For `EEL` and `ELL` you buy three of each letter. What happens to the letters of the first
      film when it ends?
  - file: mistakes/buys-spaces.py
    kind: missing-step
    hint: Your answer has a key that is a space. What does `Counter` count in `AT SEA`?
references:
  - https://docs.python.org/3/library/collections.html#collections.Counter
reflection: Look up what `|` does with two counters. How could it shorten your function?
