title: The fading echo
section: Memory on the heap
difficulty: medium
concepts: [memory]
prerequisites: [pointers, c-strings]
languages: [c]
signature: "echo(word: str) -> str"
rubric:
  - must_call: [malloc, calloc]
cases:
  - requirement: Joins the word and its echoes
    visible:
      - {args: [hello], expect: "hello-ello-llo-lo-o"}
    hidden:
      - {args: [ho], expect: "ho-o"}
      - {args: [anybody], expect: "anybody-nybody-ybody-body-ody-dy-y"}
  - requirement: Copes with one letter or none
    visible:
      - {args: ["a"], expect: "a"}
    hidden:
      - {args: [""], expect: ""}
inputs:
  word: {length: [0, 200], alphabet: abcdefghijklmnopqrstuvwxyz}
hints:
  - >-
    Work out the size before you reserve anything. How many letters, dashes and terminators does the
    result for `hello` have?
  - >-
    `word + 1` is a pointer to the second letter, and so it is a string too: the first echo.
  - >-
    `strcat` looks for the terminator of what is already there. Make your new block an empty string
    before the first call.
steps:
  - Add up the lengths of the word and its echoes, with room for the dashes and a terminator.
  - Reserve that many bytes, and store a terminator in the first.
  - >-
    For each starting place in the word, add the rest of the word from there. Put a dash before all
    but the first.
  - Return the block.
mistakes:
  - file: mistakes/adds-to-rubbish.c
    kind: start-value
    hint: >-
      You add text to a block that does not hold a string yet. What is in memory that comes fresh
      from `malloc`?
  - file: mistakes/no-room-for-dashes.c
    kind: memory
    hint: >-
      One letter works, but longer words overflow your block. Did you count a byte for each dash?
reflection: Why would `return "";` be wrong for the empty word, although the text is right?
