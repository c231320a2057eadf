title: The first wrong key
section: Leaving a loop early
difficulty: easy
concepts: [control-flow]
prerequisites: [loops, strings]
languages: [python]
cases:
  - requirement: Gives the position of a slip
    visible:
      - {input: "pond\nbond\n", expect: "Slip at 1\n"}
    hidden:
      - {input: "heron\nherom\n", expect: "Slip at 5\n"}
      - {input: "coffee\ncofeee\n", expect: "Slip at 4\n"}
      - {input: "bark\nbird\n", expect: "Slip at 2\n"}
  - requirement: Reports only the first of several slips
    visible:
      - {input: "garden\ngadren\n", expect: "Slip at 3\n"}
  - requirement: Says so when there are no slips
    visible:
      - {input: "leaf\nleaf\n", expect: "No slips\n"}
    hidden:
      - {input: "a\na\n", expect: "No slips\n"}
inputs:
  wanted: {type: str, length: [1, 30], alphabet: ab}
  typed: {type: str, length: [len(wanted), len(wanted)], alphabet: ab}
input_format: "{wanted}\n{typed}\n"
hints:
  - You need the letters at the same place in both lines. Should you loop over letters, or indexes?
  - >-
    `gadren` has two wrong letters, but only one line is printed. What should happen to the loop
    once it has met the first?
  - >-
    You can say `No slips` only after the last letter. Set a flag when you find a slip, and look at
    it after the loop.
steps:
  - Read both lines, and start a flag as false.
  - Go through the indexes, and compare the two letters at each.
  - If they differ, print the index plus 1 after its label, make the flag true, and leave the loop.
  - After the loop, say that there are no slips if the flag is still false.
mistakes:
  - file: mistakes/reports-every-slip.py
    kind: break
    hint: For `gadren` you report two slips. What would stop your loop after the first?
  - file: mistakes/decides-after-one-letter.py
    kind: control-flow
    hint: >-
      You say `No slips` whenever the first letter is right. How many letters must you have seen
      before you can say that?
  - file: mistakes/counts-from-zero.py
    kind: off-by-one
    hint: You put a slip in the first letter at position 0. Where does the typing tutor count from?
reflection: What would go wrong in your program if the typed line could be shorter than the other?
