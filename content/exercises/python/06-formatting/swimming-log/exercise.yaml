title: A swimming log
section: Formatting text
difficulty: easy
concepts: [formatting]
prerequisites: [arithmetic]
languages: [python]
cases:
  - requirement: Prints the day, the lengths and the distance
    visible:
      - {input: "Monday\n12\n", expect: "Monday: 12 lengths (300m)\n"}
      - {input: "Friday\n2\n", expect: "Friday: 2 lengths (50m)\n"}
    hidden:
      - {input: "Sunday\n7\n", expect: "Sunday: 7 lengths (175m)\n"}
  - requirement: Keeps to metres for a long swim
    hidden:
      - {input: "Saturday\n40\n", expect: "Saturday: 40 lengths (1000m)\n"}
      - {input: "Wednesday\n400\n", expect: "Wednesday: 400 lengths (10000m)\n"}
  - requirement: Keeps the day as it was typed
    hidden:
      - {input: "tue\n30\n", expect: "tue: 30 lengths (750m)\n"}
inputs:
  day: {type: str, length: [1, 10], alphabet: MFadinory}
  lengths: {type: int, range: [2, 400]}
input_format: "{day}\n{lengths}\n"
hints:
  - >-
    Which three parts of `Monday: 12 lengths (300m)` change from one swim to the next?
  - Copy that line into an f-string, and put curly brackets in place of those three parts.
  - >-
    The distance is a calculation, which can go straight inside its curly brackets. The `m` and the
    round brackets stay outside them.
steps:
  - Read the day as text, and the lengths as a whole number.
  - Multiply the lengths by the length of the pool to get the distance.
  - >-
    Print one f-string that holds the fixed text, with the day, the lengths and the distance filled
    in.
mistakes:
  - file: mistakes/no-f.py
    kind: f-strings
    hint: >-
      Your line shows the curly brackets and the names inside them. What has to come before the
      opening quote?
  - file: mistakes/repeats-the-text.py
    kind: number-as-text
    hint: >-
      Your distance is the number of lengths written out 25 times. What does `*` do with a string?
reflection: >-
  Try writing the same line with `+` and `str`. Which version would you rather have to change later?
