title: Tries
kind: predict
section: Tries
pattern: Tries
difficulty: easy
concepts: [tries]
prerequisites: [dictionaries, hashing, trees]
languages: [python]
expect: "pin 3\npine 1\npi 0\nnip 3\n"
hints:
  - Draw the trie as it grows. Every word starts again at the root.
  - >-
    A node is made only when the present node has no link with that letter. How much of `pine` is
    there already?
  - When `nip` arrives, the root has one link. Does an `n` further down help?
steps:
  - Draw a root with no links.
  - For each word, start at the root with a count of 0.
  - Follow the link for each letter. If the present node has none, draw one and add 1 to the count.
  - Write down the word and its count.
mistakes:
  - file: mistakes/shares-any-letter.txt
    kind: tries
    hint: You let `nip` use nodes that are already there. Is there a link for `n` at the root?
  - file: mistakes/node-for-every-word.txt
    kind: tries
    hint: You make a new node for `pi`. Is either of its letters missing on the way down?
reflection: >-
  This trie has no marks for the ends of words. Which of the four words could you not recover from
  it?
