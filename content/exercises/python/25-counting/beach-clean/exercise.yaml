title: What was on the beach?
section: Counting and grouping
difficulty: easy
concepts: [counting]
prerequisites: [dictionaries, string-methods]
languages: [python]
signature: "tally(finds: list[str]) -> dict[str, int]"
cases:
  - requirement: Counts each thing
    visible:
      - {args: [[can, rope, can]], expect: {can: 2, rope: 1}}
    hidden:
      - {args: [[net, net, net, net]], expect: {net: 4}}
      - {args: [[cap, caps]], expect: {cap: 1, caps: 1}}
  - requirement: Counts capitals and small letters together
    visible:
      - {args: [[Bag, bag, BAG]], expect: {bag: 3}}
    hidden:
      - {args: [[STRAW]], expect: {straw: 1}}
  - requirement: Handles a clean beach
    hidden:
      - {args: [[]], expect: {}}
inputs:
  finds:
    length: [0, 100]
    each: {length: [1, 8], alphabet: abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ}
hints:
  - Turn each find into small letters before you do anything else with it.
  - The first can has no count yet. What number should you add 1 to?
  - >-
    Use the small-letter word in both places: where you get the old count, and where you store the
    new one.
steps:
  - Start an empty dictionary.
  - Turn each find into small letters.
  - Get that word's count, or 0 if it has none, and store one more than that.
  - Return the dictionary after the last find.
mistakes:
  - file: mistakes/no-first-count.py
    kind: missing-key
    hint: The very first find stops your function with a `KeyError`. What is there to add 1 to?
  - file: mistakes/looks-up-the-capitals.py
    kind: letter-case
    hint: >-
      `Bag`, `bag` and `BAG` do not add up to 3. Is the key that you look up spelt the same as the
      key that you store?
references:
  - https://docs.python.org/3/library/stdtypes.html#dict.get
reflection: How could you check your tally against `len(finds)`?
