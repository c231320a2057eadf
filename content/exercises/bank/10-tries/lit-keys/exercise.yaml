title: Light the keys
section: Tries
pattern: Tries
difficulty: easy
concepts: [tries]
prerequisites: [dictionaries, sorting]
languages: [python, cpp]
signature: "lit_keys(stations: list[str], typed: list[str]) -> list[str]"
time_limit: 5
cases:
  - requirement: Lights each possible letter once, in order
    visible:
      - {args: [["bury", "bath", "bude"], ["b", "bu"]], expect: ["au", "dr"]}
    hidden:
      - {args: [["zz", "za", "zm", "za"], ["z", "z"]], expect: ["amz", "amz"]}
      - {args: [["abc", "xbd"], ["ab", "xb", "b"]], expect: ["c", "d", ""]}
  - requirement: Goes on past a whole name
    visible:
      - {args: [["ash", "ashby"], ["ash", "ashby"]], expect: ["b", ""]}
    hidden:
      - {args: [["ashby", "ash"], ["ash", "as"]], expect: ["b", "h"]}
  - requirement: Handles an empty text, and one that fits nothing
    visible:
      - {args: [["ely", "ayr"], ["", "ex"]], expect: ["ae", ""]}
    hidden:
      - {args: [["ely"], ["xe", "exl", "elyy"]], expect: ["", "", ""]}
      - {args: [[], ["", "a"]], expect: ["", ""]}
      - {args: [["a"], []], expect: []}
  - requirement: Is quick enough for 50,000 stations
    hidden:
      - {made_by: busy_machine}
slow: >-
  Your answers are right, but you look at every station for every traveller. Could the names that
  begin alike be stored together?
inputs:
  stations: {length: [0, 50000], each: {length: [1, 10], alphabet: abcdefghijklmnopqrstuvwxyz}}
  typed: {length: [0, 50000], each: {length: [0, 10], alphabet: abcdefghijklmnopqrstuvwxyz}}
hints:
  - >-
    The stations are the same for every traveller. What could you build once, so that a text leads
    straight to its next letters?
  - >-
    Put the names in a trie. Follow a text down from the root: what do the links of the node that
    you reach tell you?
  - >-
    The lit keys are the letters on that node's links, sorted. If a link is missing on the way down,
    nothing is lit, whatever the later letters are.
steps:
  - Add every station to a trie, one link for each letter.
  - For each text, follow its letters down from the root.
  - If a link is missing, the answer for that text is empty.
  - Otherwise join the letters on the links of the last node, in alphabetical order.
mistakes:
  - file: mistakes/unsorted-keys.py
    kind: wrong-order
    hint: >-
      Your letters come in the order in which the stations were listed. Which order is asked for?
  - file: mistakes/stops-at-wrong-letter.py
    kind: missing-case
    hint: >-
      For `ex` you light the keys that follow `e`. Once a letter has no link, can any station still
      fit?
  - file: mistakes/overwrites-branch.py
    kind: overwritten-value
    hint: >-
      Of the names that start with one letter, you remember only the last. What happens to a link
      that exists when you add it again?
reflection: >-
  The machine is to light a Done key when the text is a whole name. What must the trie also store?
