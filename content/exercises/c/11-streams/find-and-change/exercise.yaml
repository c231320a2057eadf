title: Find and change
section: Streams and strings in C++
difficulty: hard
concepts: [streams]
prerequisites: [input, c-strings]
languages: [cpp]
cases:
  - requirement: Changes every match
    visible:
      - input: "cat\nbobcat\na cat met a cat today\n"
        expect: "a bobcat met a bobcat today\nChanges: 2\n"
    hidden:
      - {input: "to\nx\ntomato\n", expect: "xmax\nChanges: 2\n"}
      - {input: "a\naa\nbanana\n", expect: "baanaanaa\nChanges: 3\n"}
  - requirement: Does not let matches overlap
    visible:
      - {input: "aa\nb\naaaaa\n", expect: "bba\nChanges: 2\n"}
    hidden:
      - {input: "aba\nz\nababa aba\n", expect: "zba z\nChanges: 2\n"}
  - requirement: Removes the matches when the second line is empty
    hidden:
      - {input: "ab\n\naabb cab\n", expect: "ab c\nChanges: 2\n"}
  - requirement: Leaves a document with no match
    hidden:
      - {input: "owl\nbat\n slow owe\n", expect: " slow owe\nChanges: 0\n"}
inputs:
  wanted: {type: str, length: [1, 10], alphabet: abcdefghijklmnopqrstuvwxyz}
  replacement: {type: str, length: [0, 10], alphabet: abcdefghijklmnopqrstuvwxyz}
  document: {type: str, length: [1, 200], alphabet: "abcdefghijklmnopqrstuvwxyz "}
input_format: "{wanted}\n{replacement}\n{document}\n"
hints:
  - >-
    Leave the document as it is, and build the result in a second string. Then you can never search
    what you put in.
  - >-
    Keep the index up to which you have dealt with the document. `find` takes such an index as its
    second argument.
  - >-
    For each match, add the part between that index and the match, and then the new text. `substr`
    wants the length of that part. At `npos`, add what is left.
steps:
  - Read all three lines whole.
  - Start with an empty result, and a position of 0 in the document.
  - >-
    Search from the position. For a match, add the text between the position and the match to the
    result, and then the replacement.
  - Count the change, move the position to the end of the match, and search again.
  - When there is no match, add the rest of the document, and print the result and the count.
mistakes:
  - file: mistakes/end-for-length.cpp
    kind: slicing
    hint: >-
      The first change is right, but later pieces are too long. Is the second argument of `substr`
      an end or a length?
  - file: mistakes/skips-the-empty-line.cpp
    kind: input-format
    hint: >-
      When the second line is empty, you take a word of the document as the new text. `>>` skips
      empty lines. What does not?
reflection: Why would `while (match >= 0)` never end?
