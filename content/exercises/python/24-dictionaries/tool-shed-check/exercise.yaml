title: What changed in the shed?
section: Dictionaries
difficulty: medium
concepts: [dictionaries]
prerequisites: [loops, conditions]
languages: [python]
signature: "differences(spring: dict[str, int], autumn: dict[str, int]) -> dict[str, int]"
cases:
  - requirement: Gives each rise and fall
    visible:
      - {args: [{hoes: 4, rakes: 2}, {hoes: 1, rakes: 3}], expect: {hoes: -3, rakes: 1}}
    hidden:
      - {args: [{pots: 9}, {pots: 0}], expect: {pots: -9}}
  - requirement: Includes tools that are in only one count
    visible:
      - {args: [{saws: 2}, {forks: 5}], expect: {saws: -2, forks: 5}}
    hidden:
      - {args: [{}, {cans: 1}], expect: {cans: 1}}
      - {args: [{cans: 3, hoes: 1}, {}], expect: {cans: -3, hoes: -1}}
  - requirement: Leaves out what did not change
    hidden:
      - {args: [{hoes: 4, pots: 7}, {pots: 8, hoes: 4}], expect: {pots: 1}}
      - {args: [{saws: 0}, {forks: 0}], expect: {}}
      - {args: [{}, {}], expect: {}}
inputs:
  spring:
    length: [0, 10]
    keys: {length: [1, 8], alphabet: abcdefghijklmnopqrstuvwxyz}
    each: {range: [0, 99]}
  autumn:
    length: [0, 10]
    keys: {length: [1, 8], alphabet: abcdefghijklmnopqrstuvwxyz}
    each: {range: [0, 99]}
hints:
  - >-
    A tool may be in both counts, only in spring's, or only in autumn's. Which of those does a loop
    over one dictionary miss?
  - >-
    With `get`, one subtraction works for all three kinds of tool. What should it give for a missing
    one?
  - >-
    Go through the keys of both dictionaries. Meeting a tool twice does no harm, since you store the
    same change under the same key.
steps:
  - Start an empty dictionary.
  - Go through the tools of the spring count, and then those of the autumn count.
  - For each, subtract its spring number from its autumn number, using 0 where it is missing.
  - Store the result under the tool's name unless it is 0.
  - Return the dictionary.
mistakes:
  - file: mistakes/misses-vanished-tools.py
    kind: missing-case
    hint: >-
      The saws that had all gone by autumn are not in your answer. Which dictionary's keys does your
      loop visit?
  - file: mistakes/keeps-unchanged.py
    kind: missing-step
    hint: Your answer has entries whose value is 0. Which tools were to be left out?
references:
  - https://docs.python.org/3/tutorial/datastructures.html#dictionaries
reflection: >-
  Given only the spring count and your answer, could you rebuild the autumn count exactly? What
  might be lost?
