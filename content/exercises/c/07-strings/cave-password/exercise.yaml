title: The word that opens the cave
section: Strings end with a zero
difficulty: easy
concepts: [c-strings]
prerequisites: [arrays, input]
languages: [c]
cases:
  - requirement: Finds the first right guess
    visible:
      - {input: "barley\nwheat oats barley rye\n", expect: "Opens at guess 3\n"}
    hidden:
      - {input: "a\na b a\n", expect: "Opens at guess 1\n"}
      - {input: "oat\noats oa oat\n", expect: "Opens at guess 3\n"}
  - requirement: Stays shut without one
    visible:
      - {input: "millet\nrice maize\n", expect: "Stays shut\n"}
    hidden:
      - {input: "rye\n", expect: "Stays shut\n"}
  - requirement: Has room for words of 12 letters
    hidden:
      - {input: "pumpernickel\npumpernicked pumpernickel\n", expect: "Opens at guess 2\n"}
inputs:
  secret: {type: str, length: [1, 12], alphabet: abcdefghijklmnopqrstuvwxyz}
  guesses:
    type: "list[str]"
    length: [0, 20]
    each: {length: [1, 12], alphabet: abcdefghijklmnopqrstuvwxyz}
input_format: "{secret}\n{guesses}\n"
hints:
  - >-
    You need two arrays: one for the secret, and one that each guess uses in turn. How many places
    does a word of 12 letters take?
  - >-
    `scanf("%12s", guess)` returns 1 for as long as there is another word.
  - >-
    Compare with `strcmp`, which gives 0 for the same text. `return 0` in `main` ends the program at
    the first match.
steps:
  - >-
    Make two arrays, each with room for the longest word and its terminator. Read the secret into
    one.
  - Read guesses into the other until the input ends, and number them from 1.
  - When the text of a guess is the same as the secret, print its number and stop.
  - If the guesses run out, print that the cave stays shut.
mistakes:
  - file: mistakes/compares-places.c
    kind: c-strings
    hint: >-
      Your cave never opens. Does `==` compare the letters in two arrays, or where the arrays are?
  - file: mistakes/no-room-for-the-end.c
    kind: off-by-one
    hint: A word of 12 letters overflows your array. What does `scanf` store after the last letter?
reflection: What would `if (strcmp(guess, secret))` mean, without the comparison with 0?
