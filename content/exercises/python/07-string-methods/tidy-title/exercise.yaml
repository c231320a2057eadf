title: Tidy a book's title
section: String methods
difficulty: easy
concepts: [string-methods]
prerequisites: [variables, formatting]
languages: [python]
cases:
  - requirement: Gives each word one capital
    visible:
      - {input: "the SECRET pond\n", expect: "[The Secret Pond]\n"}
    hidden:
      - {input: "WINTER\n", expect: "[Winter]\n"}
      - {input: "a tale of a fox\n", expect: "[A Tale Of A Fox]\n"}
  - requirement: Removes the spaces at the ends, and only those
    visible:
      - {input: "  night trains \n", expect: "[Night Trains]\n"}
    hidden:
      - {input: "Deep Water   \n", expect: "[Deep Water]\n"}
      - {input: "far  away\n", expect: "[Far  Away]\n"}
  - requirement: Copes with a line that has no letters
    hidden:
      - {input: "   \n", expect: "[]\n"}
inputs:
  title: {type: str, length: [0, 40], alphabet: "abenotABENOT   "}
input_format: "{title}\n"
hints:
  - >-
    There are two jobs: the spaces at the ends of the title, and its capitals. The lesson has a
    method for each.
  - >-
    `strip` and `title` each give a new string. Keep the result of one, and use the other on that.
  - Add the square brackets last. If they go on first, the stray spaces are no longer at the ends.
steps:
  - Read the line.
  - Remove the spaces from its ends, and keep the result.
  - Give each word of that result a capital, and keep the new result.
  - Print it between square brackets.
mistakes:
  - file: mistakes/results-thrown-away.py
    kind: dropped-result
    hint: >-
      Your title comes out just as it was typed. A method gives a new string. Where does your
      program keep it?
  - file: mistakes/spaces-stay.py
    kind: stray-whitespace
    hint: >-
      The capitals are right, but there are still spaces just inside your brackets. Which method
      takes them off, and does it run before the brackets go on?
reflection: Try `the fox's den`. What does `title` seem to treat as the start of a word?
