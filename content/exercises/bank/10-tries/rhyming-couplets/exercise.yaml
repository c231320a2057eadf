title: Rhyming couplets
section: Tries
pattern: Tries
difficulty: medium
concepts: [tries]
prerequisites: [counting, strings]
languages: [python, cpp]
signature: "best_score(words: list[str]) -> int"
time_limit: 4
cases:
  - requirement: Chooses the best pairs
    visible:
      - {args: [["night", "cat", "light", "hat"]], expect: 6}
    hidden:
      - {args: [["ab", "cb", "cab", "ccb"]], expect: 4}
      - {args: [["ring", "sing", "song", "bag"]], expect: 4}
      - {args: [["ox", "box"]], expect: 2}
  - requirement: Uses each card at most once
    visible:
      - {args: [["bell", "tell", "well", "owl"]], expect: 4}
    hidden:
      - {args: [["aa", "aa", "aa"]], expect: 2}
      - {args: [["to", "to", "to", "to", "to"]], expect: 4}
  - requirement: Scores only endings
    visible:
      - {args: [["stop", "star"]], expect: 0}
    hidden:
      - {args: [["abc", "axc"]], expect: 1}
      - {args: [["one"]], expect: 0}
      - {args: [[]], expect: 0}
  - requirement: Is quick enough for 50,000 words
    hidden:
      - {made_by: full_pack, expect: 115642}
slow: >-
  Your answers are right, but you compare words two at a time. How many words share each ending, and
  what does that alone tell you?
inputs:
  words: {length: [0, 50000], each: {length: [1, 10], alphabet: abcdefghijklmnopqrstuvwxyz}}
hints:
  - >-
    Endings become prefixes when you read the words backwards. In a trie of those, where do the
    paths of a pair part?
  - >-
    A pair scores one point for each node, other than the root, that both of its words pass through.
    If five words pass through a node, how many pairs can score there?
  - >-
    At most half of them, rounded down. Pairing the deepest matches first, and passing an odd word
    upwards, reaches that limit at every node at once.
steps:
  - Add each word to a trie backwards, from its last letter to its first.
  - At each node other than the root, count the words that pass through or end there.
  - >-
    Each node gives one point for every two words that it has counted. An odd one gives nothing
    there.
  - Return the total of the points.
mistakes:
  - file: mistakes/matches-beginnings.py
    kind: wrong-order
    hint: You give `stop` and `star` 2 points. From which end should a word go into the trie?
  - file: mistakes/reuses-cards.py
    kind: counts-duplicates
    hint: Three cards with `aa` score 4 for you. How many pairs can three cards make?
  - file: mistakes/one-pair-an-ending.py
    kind: missing-case
    hint: >-
      You let only one pair score for each ending. If four words end in `b`, how many pairs can
      share that letter?
reflection: >-
  How would the answer change if the cards were laid down in threes, scoring the ending that all
  three share?
