title: The ship's log
section: Reading and writing files
difficulty: medium
concepts: [files]
prerequisites: [formatting, accumulators]
languages: [python]
signature: "keep_log(old: list[str], entries: list[str]) -> str"
cases:
  - requirement: Adds a numbered line and keeps the old ones
    visible:
      - {args: [["1. left port", "2. fog"], [whale]], expect: "1. left port\n2. fog\n3. whale\n"}
    hidden:
      - args: [["1. left port"], [rain, rain, land]]
        expect: "1. left port\n2. rain\n3. rain\n4. land\n"
  - requirement: Starts an empty log at 1
    hidden:
      - {args: [[], ["left port"]], expect: "1. left port\n"}
  - requirement: Goes on from the number on the last line
    visible:
      - {args: [["41. calm"], [gale]], expect: "41. calm\n42. gale\n"}
    hidden:
      - {args: [["2. fog", "7. ice"], [thaw]], expect: "2. fog\n7. ice\n8. thaw\n"}
      - args: [["9. sails up"], [wind, "more wind"]]
        expect: "9. sails up\n10. wind\n11. more wind\n"
      - {args: [["12. rain. then sun."], [dry]], expect: "12. rain. then sun.\n13. dry\n"}
inputs:
  old:
    length: [0, 10]
    each:
      one_of: ["1. left port", "2. fog", "41. calm", "7. ice", "9. sails up", "12. rain. then sun."]
  entries: {length: [0, 10], each: {length: [1, 20], alphabet: "abcdefghijklmnopqrstuvwxyz ."}}
hints:
  - >-
    You have to learn something from the log before you can write to it. Which one line tells you
    the next number?
  - >-
    The number is all that stands before the first full stop of a line, and it may have several
    digits. What should it count as if the log has no lines?
  - >-
    Open the log twice: first to read as far as the last line, then in the mode that writes after
    what is there.
steps:
  - Start the last number at 0.
  - >-
    Open the log for reading. For each line, turn the part before its first full stop into a number,
    and keep that as the last number.
  - Open the log again, for appending.
  - Write the last number plus 1, a full stop, a space, the entry and a line end.
mistakes:
  - file: mistakes/wipes-log.py
    kind: overwritten-value
    hint: >-
      Only the newest entry is left in the log. What does your mode do to the file when you open it
      to write?
  - file: mistakes/counts-lines.py
    kind: count-as-position
    hint: >-
      You number the entry by counting lines. If the only line is `41. calm`, what must the next
      number be?
references:
  - https://docs.python.org/3/tutorial/inputoutput.html#reading-and-writing-files
reflection: >-
  You could also read the whole log, and write it all back with one more line. What would be lost if
  the power failed halfway?
