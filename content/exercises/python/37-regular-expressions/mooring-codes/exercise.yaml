title: Mooring codes
section: Patterns in text
difficulty: easy
concepts: [regular-expressions]
prerequisites: [strings, parameters]
languages: [python]
signature: "is_mooring_code(text: str) -> bool"
rubric:
  - must_import: [re]
    text: Uses a regular expression
cases:
  - requirement: Accepts a code, with or without an end letter
    visible:
      - {args: ["KT-204"], expect: true}
      - {args: ["AZ-17u"], expect: true}
    hidden:
      - {args: ["MM-0099d"], expect: true}
  - requirement: Refuses too few or too many digits
    visible:
      - {args: ["KT-20456"], expect: false}
    hidden:
      - {args: ["KT-2"], expect: false}
  - requirement: Refuses wrong letters, or no hyphen
    hidden:
      - {args: ["kt-204"], expect: false}
      - {args: ["K-204"], expect: false}
      - {args: ["KT204"], expect: false}
      - {args: ["KT-20x"], expect: false}
  - requirement: Refuses anything before or after the code
    hidden:
      - {args: ["AKT-204"], expect: false}
      - {args: ["KT-20ud"], expect: false}
inputs:
  text: {length: [0, 12], alphabet: "AKMTZdktux02456719- "}
hints:
  - Write one piece of pattern for each of the four parts of a code, and put them side by side.
  - >-
    Curly brackets say how many letters or digits there are. Which sign lets the last letter be
    missing?
  - >-
    `KT-20456` has a good code inside it, so use the function that tests the whole text. It gives a
    match or `None`, and you need `True` or `False`.
steps:
  - Write a pattern for exactly two capitals, followed by a hyphen.
  - Add two to four digits, and then one optional letter out of the two for the ends.
  - Test the whole text against the pattern.
  - Return whether there was a match.
mistakes:
  - file: mistakes/matches-a-part.py
    kind: wrong-function
    hint: >-
      You accept `KT-20456`, because a part of it is a code. Which function insists on the whole
      text?
  - file: mistakes/last-letter-required.py
    kind: missing-case
    hint: You refuse `KT-204`. Must every code finish with `u` or `d`?
references:
  - https://docs.python.org/3/howto/regex.html
reflection: >-
  How many tests would you need to do the same with slices and `isdigit`? Which version would be
  easier to change?
