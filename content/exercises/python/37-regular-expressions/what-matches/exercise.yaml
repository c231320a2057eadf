title: Patterns in text
kind: predict
section: Patterns in text
difficulty: easy
concepts: [regular-expressions]
prerequisites: [strings, modules]
languages: [python]
expect: "12\nNone\n2\nbox #, shelf #\n"
hints:
  - For each line, move along the label from the left, and underline what the pattern matches.
  - >-
    `\d+` takes as many digits as it can. Is the whole label made of digits?
  - >-
    After a match, the search goes on from the end of that match. Once `30` is used, what is left of
    `305`?
steps:
  - For the search, find the first digit, and take all the digits that follow it directly.
  - >-
    For the full match, ask whether the pattern covers the label from its first character to its
    last.
  - For the count, underline pairs of digits from the left, never using a digit twice.
  - For the replacement, swap each whole match for the new text, and copy the rest.
mistakes:
  - file: mistakes/matches-overlap.txt
    kind: regular-expressions
    hint: You count both `30` and `05`. Can one digit be part of two matches?
  - file: mistakes/replaces-each-digit.txt
    kind: wrong-part
    hint: You put a `#` for every digit. How much of `305` is one match of `\d+`?
references:
  - https://docs.python.org/3/howto/regex.html
reflection: >-
  What would happen if the `fullmatch` line ended in `.group()`, as the line above it does?
