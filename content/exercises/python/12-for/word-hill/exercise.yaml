title: A hill of letters
section: Repeating with for
difficulty: medium
concepts: [loops]
prerequisites: [strings]
languages: [python]
cases:
  - requirement: Builds the word up, and takes it down again
    visible:
      - {input: "moss\n", expect: "m\nmo\nmos\nmoss\nmos\nmo\nm\n"}
      - {input: "up\n", expect: "u\nup\nu\n"}
    hidden:
      - {input: "level\n", expect: "l\nle\nlev\nleve\nlevel\nleve\nlev\nle\nl\n"}
      - {input: "zzz\n", expect: "z\nzz\nzzz\nzz\nz\n"}
  - requirement: Prints a word of one letter only once
    hidden:
      - {input: "a\n", expect: "a\n"}
inputs:
  word: {type: str, length: [1, 15], alphabet: aelmosv}
input_format: "{word}\n"
hints:
  - Write the length of each line of the `moss` hill beside it. Which slice gives a line that long?
  - The lengths go up and then down. One range cannot do both, but two loops in a row can.
  - >-
    The way down needs a step of -1, and stops just before 0. Let only one of your loops reach the
    full length of the word.
steps:
  - Read the word.
  - For each length from 1 up to one less than the word's own, print that much of its beginning.
  - For each length from the word's own down to 1, do the same.
mistakes:
  - file: mistakes/two-summits.py
    kind: off-by-one
    hint: >-
      The whole word appears twice on your hill. On which length does your first loop end, and on
      which does your second begin?
  - file: mistakes/empty-first-line.py
    kind: off-by-one
    hint: Your hill starts with an empty line. How many letters are in `word[:0]`?
  - file: mistakes/never-comes-down.py
    kind: loops
    hint: >-
      Your hill goes up and then stops. A range counts upwards unless you tell it otherwise. How
      many numbers are in `range(3, 0)`?
reflection: How many lines has the hill of a word of 10 letters? Work it out from your two ranges.
