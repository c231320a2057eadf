title: In order on the shelf
section: Sorting
difficulty: medium
concepts: [sorting]
prerequisites: [string-methods, parsing, scope]
languages: [python]
signature: "shelve(titles: list[str]) -> list[str]"
cases:
  - requirement: Orders the titles, whatever their capitals
    visible:
      - {args: [[Moss, eels, Kites]], expect: [eels, Kites, Moss]}
    hidden:
      - {args: [[Seal, "Sea Wall", "Sea Air"]], expect: ["Sea Air", "Sea Wall", Seal]}
      - {args: [[]], expect: []}
  - requirement: Ignores The, A or An at the start
    visible:
      - {args: [[Owls, "The Bay", "A Pond"]], expect: ["The Bay", Owls, "A Pond"]}
    hidden:
      - {args: [["an Urn", "THE Cave", Maps]], expect: ["THE Cave", Maps, "an Urn"]}
  - requirement: Ignores nothing else
    hidden:
      - {args: [[Theory, Ants, Rain, Bees]], expect: [Ants, Bees, Rain, Theory]}
      - {args: [[The, Sand, "A"]], expect: ["A", Sand, The]}
      - args: [["The A Team", "Up the Alps", "Up Hill", Mud]]
        expect: ["The A Team", Mud, "Up Hill", "Up the Alps"]
  - requirement: Keeps titles that tie in their given order
    hidden:
      - {args: [["The Fog", fog, "A Fog"]], expect: ["The Fog", fog, "A Fog"]}
inputs:
  titles:
    length: [0, 20]
    each: {length: [1, 20], alphabet: "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ "}
hints:
  - >-
    The titles must come back unchanged, yet be compared as if they were different. That is what
    `key` is for.
  - >-
    Write a function that turns one title into the text to compare, so that `"The Bay"` gives
    `"bay"`. What should `"Theory"` give?
  - >-
    In that function, make the title small letters and split it into words. Drop the first word only
    if it is one of the three and another follows it.
steps:
  - Write a key function that turns a title into small letters and splits it into words.
  - If there are several words, and the first is one of the three, drop it.
  - Have it return the remaining words, joined with spaces.
  - Sort the titles with that function as the key, and return the result.
mistakes:
  - file: mistakes/capitals-first.py
    kind: letter-case
    hint: >-
      `eels` comes after `Moss` on your shelf. Where do capitals come when Python compares strings?
  - file: mistakes/drops-the-only-word.py
    kind: missing-case
    hint: >-
      A book called just `The` goes to the very front. What is left of its key, and when is the
      first word meant to be ignored?
references:
  - https://docs.python.org/3/howto/sorting.html#key-functions
reflection: Why is a key better here than changing the titles, sorting them, and changing them back?
