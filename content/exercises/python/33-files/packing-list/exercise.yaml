title: The packing list
section: Reading and writing files
difficulty: easy
concepts: [files]
prerequisites: [lists, string-methods]
languages: [python]
signature: "read_items(filename: str) -> list[str]"
cases:
  - requirement: Returns the items in order, without line ends
    visible:
      - {args: [beach.txt], expect: [towel, "sun hat", bucket]}
    hidden:
      - {args: [picnic.txt], expect: ["crêpes", "pâté"]}
      - {args: [gym.txt], expect: [socks, socks, shorts]}
  - requirement: Leaves out blank lines and the spaces around an item
    visible:
      - {args: [hike.txt], expect: [boots, map, flask]}
    hidden:
      - {args: [camp.txt], expect: [tent, pegs, mallet, stove]}
  - requirement: Returns no items for an empty file
    hidden:
      - {args: [nothing.txt], expect: []}
inputs:
  filename: {one_of: [beach.txt, hike.txt, camp.txt, picnic.txt, gym.txt, nothing.txt]}
hints:
  - Open `beach.txt`, loop over it and print `repr(line)`. What is in each line besides the item?
  - >-
    A blank line in `hike.txt` reaches you as `"\n"`, which is not an empty string. What is it after
    `strip`?
  - Strip each line first, and add the result to your list of items only if something is left.
steps:
  - Start an empty list of items, and open the file for reading.
  - For each line, remove the spaces and the line end from both sides.
  - If anything is left, add it to the list.
  - After the last line, return the list.
mistakes:
  - file: mistakes/keeps-blank-lines.py
    kind: missing-case
    hint: >-
      Your list has empty strings in it. What does a blank line hold when you test it, and what
      after `strip`?
  - file: mistakes/splits-words.py
    kind: wrong-function
    hint: >-
      `sun hat` comes back as two items. Are you cutting the text at every space, or only at the
      line ends?
references:
  - https://docs.python.org/3/tutorial/inputoutput.html#reading-and-writing-files
reflection: >-
  Why would cutting the last character off each line be a risky way to remove the line end?
