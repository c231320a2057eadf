title: One fox, two foxes
section: Defaults and keyword arguments
difficulty: medium
concepts: [parameters]
prerequisites: [functions, formatting]
languages: [python]
signature: "try_counted(given: str, number: int, one: str, many: str, zero: str) -> str"
cases:
  - requirement: Adds an s when no other form is given
    visible:
      - {args: [neither, 3, coin, "x", "x"], expect: "3 coins"}
    hidden:
      - {args: [zero, 1000, star, "x", nil], expect: "1000 stars"}
  - requirement: Uses the form that it is given
    visible:
      - {args: [many, 2, fox, foxes, "x"], expect: "2 foxes"}
    hidden:
      - {args: [many, 11, sheep, sheep, "x"], expect: "11 sheep"}
  - requirement: Uses the plain word for exactly one
    hidden:
      - {args: [neither, 1, gem, "x", "x"], expect: "1 gem"}
      - {args: [many, 1, mouse, mice, "x"], expect: "1 mouse"}
  - requirement: Writes a word in place of 0
    visible:
      - {args: [zero, 0, key, "x", zero], expect: "zero keys"}
    hidden:
      - {args: [neither, 0, map, "x", "x"], expect: "no maps"}
      - {args: [both, 0, life, lives, nil], expect: "nil lives"}
inputs:
  given: {one_of: [neither, many, zero, both]}
  number: {range: [0, 1000]}
  one: {length: [1, 10], alphabet: abcdefghijklmnopqrstuvwxyz}
  many: {length: [1, 10], alphabet: abcdefghijklmnopqrstuvwxyz}
  zero: {length: [1, 10], alphabet: abcdefghijklmnopqrstuvwxyz}
hints:
  - >-
    The default for `zero` is always the same. The default for `many` depends on `one`, which is not
    known until the call is made.
  - Let `many` start as `None`, and make the plural inside the function if it is still `None`.
  - >-
    The text has two halves, and each is a choice of its own: `zero` or the number, then `one` or
    `many`.
steps:
  - Give the plural a default of None, and the word for zero a default of no.
  - If the plural is None, make it from the single word and an s.
  - >-
    Choose the first half: the word for zero if the number is 0, otherwise the number.
  - >-
    Choose the second half: the single word if the number is 1, otherwise the plural.
  - Return the two halves with a space between them.
mistakes:
  - file: mistakes/zero-is-single.py
    kind: boundary
    hint: For 0 keys you write `key`. Which is the only number that takes the word `one`?
  - file: mistakes/always-adds-s.py
    kind: overwritten-value
    hint: >-
      You write `foxs` although the call gave `foxes`. When should your function make a plural of
      its own?
references:
  - https://docs.python.org/3/tutorial/controlflow.html#keyword-arguments
reflection: Why can the heading not say `many=one + "s"`?
