title: Initials for a badge
section: Strings and lists
pattern: Single pass
difficulty: easy
concepts: [strings, conditions]
prerequisites: [loops]
signature: "initials(name: str) -> str"
cases:
  - requirement: Takes the first letter of every word
    visible:
      - {args: ["Chess Club"], expect: "CC"}
    hidden:
      - {args: ["Tennis"], expect: "T"}
      - {args: ["Amateur LaTeX Users X"], expect: "ALUX"}
  - requirement: Makes each initial a capital
    visible:
      - {args: ["jazz dance workshop"], expect: "JDW"}
    hidden:
      - {args: ["sunday Runners"], expect: "SR"}
  - requirement: Ignores extra spaces
    visible:
      - {args: ["  Rowing   Society "], expect: "RS"}
    hidden:
      - {args: ["Late  Walkers"], expect: "LW"}
  - requirement: Gives an empty string when there are no words
    hidden:
      - {args: [""], expect: ""}
      - {args: ["   "], expect: ""}
inputs:
  name: {length: [0, 60], alphabet: "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ            "}
hints:
  - Look at the name one character at a time. What makes a character the first of its word?
  - A word starts at a letter that has either a space or nothing at all before it.
  - Remember the previous character as you go, and pretend that a space came before the name. The first word then needs no special treatment.
steps:
  - Start with an empty result, and a note of the previous character. Let that note begin as a space.
  - Go through the name one character at a time.
  - If this character is not a space and the previous one was, add it to the result as a capital.
  - Whether you added it or not, make this character the previous one.
  - After the last character, return the result.
mistakes:
  - file: mistakes/keeps-small-letters.py
    kind: letter-case
    hint: You find the right letters. What should the badge of `jazz dance workshop` say?
  - file: mistakes/takes-spaces-too.py
    kind: missed-edge-case
    hint: You take whatever follows a space. What follows the first space when there are two in a row?
  - file: mistakes/collects-capitals.py
    kind: wrong-condition
    hint: You collect the capitals, but a capital is not always the start of a word. Try `LaTeX`, and then `jazz`.
references:
  - https://docs.python.org/3/library/stdtypes.html#string-methods
  - https://en.cppreference.com/w/c/string/byte/toupper
reflection: What would you change so that a hyphen also starts a new word, and `Roller-Skating Club` gives `RSC`?
