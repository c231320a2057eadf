title: Edging for a flower bed
section: Modules
difficulty: easy
concepts: [modules]
prerequisites: [arithmetic, functions]
languages: [python]
signature: "strips_needed(across: int, strip: int) -> int"
rubric:
  - must_import: math
cases:
  - requirement: Buys a whole strip for the last piece
    visible:
      - {args: [100, 50], expect: 7}
      - {args: [60, 100], expect: 2}
    hidden:
      - {args: [1, 500], expect: 1}
  - requirement: Is exact when the strips only just reach, or only just fail to
    hidden:
      - {args: [100, 157], expect: 3}
      - {args: [7, 22], expect: 1}
      - {args: [1000, 1], expect: 3142}
inputs:
  across: {range: [1, 1000]}
  strip: {range: [1, 500]}
hints:
  - Start the file with an `import`. Which name in `math` saves you typing the digits of pi?
  - >-
    The distance round, divided by `strip`, is about 6.28 in the first example. Why is the answer
    not 6?
  - >-
    `math.ceil` rounds up to a whole number. Use it once, after the division.
steps:
  - Import the maths module.
  - Multiply the width of the bed by pi, to get the distance round it.
  - Divide that by the length of a strip, round upwards, and return the result.
mistakes:
  - file: mistakes/rounds-to-nearest.py
    kind: rounding
    hint: Your 6 strips of 50 leave a gap of 14 cm. Which function in `math` always rounds up?
  - file: mistakes/rough-pi.py
    kind: wrong-constant
    hint: >-
      For a bed 100 cm wide, you think that two strips of 157 just reach. Pi is a little more than
      3.14. Where can you get a closer value?
references:
  - https://docs.python.org/3/library/math.html
reflection: >-
  What would someone who imported your file see, if the last line were not inside its `if`?
