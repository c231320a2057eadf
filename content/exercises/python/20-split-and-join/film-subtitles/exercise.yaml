title: Subtitles for a film
section: Splitting and joining text
difficulty: hard
concepts: [parsing]
prerequisites: [lists, nested-loops, scope]
languages: [python]
signature: "wrap(script: str, width: int) -> list[str]"
cases:
  - requirement: Fills each row as far as it can
    visible:
      - {args: ["the last guest is late", 10], expect: ["the last", "guest is", late]}
    hidden:
      - {args: ["go to bed now", 5], expect: ["go to", bed, now]}
      - {args: ["my hero", 6], expect: [my, hero]}
  - requirement: Starts a new row for each line
    visible:
      - {args: ["stop\n\nwait here", 20], expect: [stop, "", "wait here"]}
    hidden:
      - {args: ["up\n  \ndown\n", 9], expect: [up, "", down]}
  - requirement: Gives a long word a row to itself
    hidden:
      - {args: ["kidnapped at sea", 4], expect: [kidnapped, at, sea]}
      - {args: ["a treacherous spy", 6], expect: ["a", treacherous, spy]}
  - requirement: Drops extra spaces
    hidden:
      - {args: ["  get   out ", 7], expect: ["get out"]}
  - requirement: Gives no rows for an empty script
    hidden:
      - {args: ["", 8], expect: []}
inputs:
  script: {length: [0, 100], alphabet: "abcdefghijklmnopqrstuvwxyz      \n"}
  width: {range: [1, 30]}
hints:
  - >-
    Write a helper that wraps a single line. `wrap` then only has to call it for each line of the
    script.
  - >-
    Keep the words of the row that you are filling in a list. Before you add a word, ask how long
    the joined row would be with it.
  - >-
    A row is finished when it has a word already and the next would make it too long. When the words
    run out, one row is still unfinished, even for a line with no words.
steps:
  - Split the script into lines, and deal with each line by itself.
  - Start an empty row, and go through the line's words.
  - >-
    If the row has a word already, and would be too wide with this one, join it, add it to the
    result and start an empty row.
  - Add the word to the row.
  - After the line's last word, join the row and add it to the result, even if it is empty.
mistakes:
  - file: mistakes/forgets-the-space.py
    kind: off-by-one
    hint: >-
      Some of your rows are one character too wide: `my hero` does not fit in 6. Did you count the
      space before the new word?
  - file: mistakes/empty-row-before-long-word.py
    kind: missing-case
    hint: >-
      An empty row appears when a line starts with a word that is too long. Should you finish a row
      that has nothing in it?
references:
  - https://docs.python.org/3/library/stdtypes.html#str.splitlines
reflection: What would be lost if you began with `script.split()` instead of cutting it into lines?
