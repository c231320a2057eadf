title: Words for the wind
kind: order
section: More than two choices
difficulty: easy
concepts: [branching]
prerequisites: [conditions]
languages: [python]
cases:
  - requirement: Gives each speed its word
    visible:
      - {input: "15\n", expect: "breezy\n"}
      - {input: "45\n", expect: "windy\n"}
      - {input: "90\n", expect: "gale\n"}
  - requirement: Gets the speeds at the edges right
    hidden:
      - {input: "5\n", expect: "calm\n"}
      - {input: "6\n", expect: "breezy\n"}
      - {input: "29\n", expect: "breezy\n"}
      - {input: "30\n", expect: "windy\n"}
      - {input: "61\n", expect: "windy\n"}
      - {input: "62\n", expect: "gale\n"}
inputs:
  speed: {type: int, range: [0, 200]}
input_format: "{speed}\n"
hints:
  - >-
    `speed` must have a value before it is compared, and `word` before it is printed. That settles
    the first line and the last.
  - >-
    A chain starts with `if` and ends with `else`. Pair each of those, and each `elif`, with its
    word.
  - A speed of 45 is at least 6, and also at least 30. Which of the two `elif`s must see it first?
steps:
  - Start with the line that reads the speed.
  - Open the chain with the test for the strongest wind, followed by its word.
  - Add the other two tests from the higher limit to the lower, each followed by its word.
  - Close the chain with the branch for everything else, and print last of all.
mistakes:
  - file: mistakes/lower-limit-first.py
    kind: overlapping-conditions
    hint: >-
      You call 45 km/h `breezy`. It passes both `elif` conditions. Which one does Python reach
      first?
reflection: The branch for `windy` never checks that the speed is below 62. Why does it not need to?
