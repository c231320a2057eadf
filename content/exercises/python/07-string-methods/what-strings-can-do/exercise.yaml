title: String methods
kind: predict
section: String methods
difficulty: easy
concepts: [string-methods]
prerequisites: [strings]
languages: [python]
expect: "pepper\ntetter\n1 -1\n"
hints:
  - Two lines use a method on `word` to make a new string. Which of them keeps the result?
  - >-
    `pepper` has three `p`s. How many of them does `replace` change?
  - By the last line, is there a `p` left in `word`? What does `find` give when there is none?
steps:
  - Keep a note of the word. Change it only at a line that has an equals sign.
  - For a replacement, go through the whole word and change every match.
  - >-
    For a search, count from 0 to the first match in the word as it is by then. Recall what stands
    for no match.
mistakes:
  - file: mistakes/upper-changes-word.txt
    kind: dropped-result
    hint: >-
      You have `PEPPER` in capitals. The second line makes that string, but does anything keep it?
  - file: mistakes/replaces-only-first.txt
    kind: string-methods
    hint: You replaced only the first `p`. Does `replace` stop after one match?
references:
  - https://docs.python.org/3/library/stdtypes.html#string-methods
reflection: If the second line were `word = word.upper()`, why would `replace` then change nothing?
