title: How long does it cook?
section: Patterns in text
difficulty: medium
concepts: [regular-expressions]
prerequisites: [accumulators, tuples]
languages: [python]
signature: "total_minutes(recipe: str) -> int"
rubric:
  - must_import: [re]
    text: Uses a regular expression
cases:
  - requirement: Adds up hours and minutes
    visible:
      - {args: ["Fry 5 min, then bake 1h 20min."], expect: 85}
    hidden:
      - {args: ["12 h"], expect: 720}
      - {args: ["Rest 120min, knead, rest 120min"], expect: 240}
  - requirement: Leaves out what only looks like a time
    visible:
      - {args: ["Add 2 hot peppers, stir 10 min"], expect: 10}
    hidden:
      - {args: ["Chop 6 mint leaves for 2 min"], expect: 2}
      - {args: ["Use tin B12 h, chill 3 h"], expect: 180}
      - {args: ["Wait 4  min"], expect: 0}
  - requirement: Gives 0 when there are no times
    hidden:
      - {args: ["Serve 4 with 200 g of rice"], expect: 0}
inputs:
  recipe: {length: [0, 60], alphabet: " ,.0123456789ABCFRSUWabcdefghiklmnoprstvwy"}
hints:
  - >-
    For each time you need two things, its number and its unit. What does `findall` give when the
    pattern has two groups?
  - >-
    Between the groups goes a space that may be missing. Try your pattern on `2 hot peppers`. What
    should it demand after the unit?
  - >-
    Put `\b` at both ends of the pattern. Then loop over the pairs, and multiply the number by 60
    when the unit is `h`.
steps:
  - Write a pattern with a group for the digits, an optional space, and a group for either unit.
  - Demand the edge of a word at both ends of it.
  - Find all the matches, and start a total at 0.
  - For each, turn the digits into a number, turn hours into minutes, and add it to the total.
  - Return the total.
mistakes:
  - file: mistakes/no-word-edges.py
    kind: boundary
    hint: >-
      You count `2 hot peppers` as two hours. What in your pattern says that the word has to end
      after the unit?
  - file: mistakes/hours-as-minutes.py
    kind: wrong-unit
    hint: You find the times, but `1h` adds only 1. How many minutes is it?
references:
  - https://docs.python.org/3/howto/regex.html
reflection: >-
  What would your function make of `1.5 h`, and how would you change the pattern to read it
  properly?
