title: Suggest a word
section: Tries
pattern: Tries
difficulty: medium
concepts: [tries]
prerequisites: [classes, counting]
languages: [python, cpp]
signature:
  - "Suggester()"
  - "use(word: str)"
  - "suggest(prefix: str) -> str"
time_limit: 4
cases:
  - requirement: Suggests the most used word
    visible:
      - calls:
          - {Suggester: []}
          - {use: ["tea"]}
          - {use: ["tap"]}
          - {suggest: ["t"], expect: "tap"}
          - {use: ["tea"]}
          - {suggest: ["t"], expect: "tea"}
          - {suggest: ["to"], expect: ""}
    hidden:
      - calls:
          - {Suggester: []}
          - {use: ["b"]}
          - {use: ["b"]}
          - {use: ["ba"]}
          - {use: ["bc"]}
          - {use: ["bd"]}
          - {suggest: ["b"], expect: "b"}
          - {suggest: ["ba"], expect: "ba"}
      - calls:
          - {Suggester: []}
          - {use: ["ab"]}
          - {use: ["ac"]}
          - {use: ["ac"]}
          - {suggest: ["a"], expect: "ac"}
          - {use: ["ab"]}
          - {use: ["ab"]}
          - {suggest: ["a"], expect: "ab"}
          - {suggest: ["ac"], expect: "ac"}
  - requirement: Breaks a tie alphabetically
    hidden:
      - calls:
          - {Suggester: []}
          - {use: ["ma"]}
          - {use: ["mu"]}
          - {suggest: ["m"], expect: "ma"}
          - {use: ["mu"]}
          - {use: ["ma"]}
          - {suggest: ["m"], expect: "ma"}
      - calls:
          - {Suggester: []}
          - {use: ["inn"]}
          - {use: ["in"]}
          - {suggest: ["in"], expect: "in"}
          - {suggest: ["inn"], expect: "inn"}
  - requirement: Handles the empty prefix
    visible:
      - calls:
          - {Suggester: []}
          - {suggest: [""], expect: ""}
          - {use: ["sun"]}
          - {suggest: [""], expect: "sun"}
    hidden:
      - calls:
          - {Suggester: []}
          - {use: ["z"]}
          - {use: ["z"]}
          - {use: ["a"]}
          - {suggest: [""], expect: "z"}
  - requirement: Suggests nothing for an unknown prefix
    hidden:
      - calls:
          - {Suggester: []}
          - {use: ["cat"]}
          - {suggest: ["cats"], expect: ""}
          - {suggest: ["at"], expect: ""}
          - {suggest: ["c"], expect: "cat"}
  - requirement: Is quick enough for 80,000 calls
    hidden:
      - {made_by: long_letter}
slow: >-
  Your answers are right, but each suggestion searches through many words. Could `use` leave the
  answer ready for every prefix of its word?
inputs:
  word: {length: [1, 10], alphabet: abcdefghijklmnopqrstuvwxyz}
  prefix: {length: [0, 10], alphabet: abcdefghijklmnopqrstuvwxyz}
  calls: {length: [1, 80000]}
hints:
  - >-
    A short prefix can have thousands of words below it in a trie. Could its node already know the
    answer?
  - >-
    Keep the best word at every node. When a word is used once more, which nodes could get a new
    best word, and what could that word be?
  - >-
    Only the nodes on that word's path can change, the root included, and only to that word. Compare
    its new count with the count of each node's best.
steps:
  - >-
    Keep a count of uses for each word, and a trie in which each node holds its best word and that
    word's count.
  - On a use, raise the word's count and walk its path from the root, making nodes as needed.
  - >-
    At every node of the path, the root too, make it the best word if its count is higher, or equal
    and it comes earlier in the alphabet.
  - >-
    For a suggestion, follow the prefix. Return the empty string if a link is missing, and otherwise
    the best word of the last node.
mistakes:
  - file: mistakes/forgets-the-root.py
    kind: missing-case
    hint: >-
      For the empty prefix you suggest nothing. Which node stands for it, and does a use ever update
      that node?
  - file: mistakes/keeps-first-of-tie.py
    kind: boundary
    hint: Of two words used equally often, you keep the one that got there first. Which should win?
  - file: mistakes/suggests-latest.py
    kind: wrong-condition
    hint: >-
      You always suggest the word used most recently. Should one use of a new word push out a word
      used twice?
reflection: Why would a method that takes one use away be harder to make quick?
