title: Settings on top of settings
section: Reading and writing files
difficulty: hard
concepts: [files]
prerequisites: [dictionaries, exceptions]
languages: [python]
signature: "read_settings(filenames: list[str]) -> dict[str, str]"
cases:
  - requirement: Lets a later value replace an earlier one
    visible:
      - {args: [[factory.txt, kitchen.txt]], expect: {volume: "8", station: news, alarm: "07:30"}}
    hidden:
      - {args: [[kitchen.txt, factory.txt]], expect: {volume: "5", alarm: "07:30", station: news}}
      - {args: [[changed.txt]], expect: {volume: "3"}}
  - requirement: Goes on past a file that does not exist
    visible:
      - {args: [[garage.txt, factory.txt]], expect: {volume: "5", station: news}}
    hidden:
      - {args: [[garage.txt]], expect: {}}
  - requirement: Tells comments, names and values apart
    hidden:
      - {args: [[notes.txt]], expect: {station: "jazz #2"}}
      - {args: [[greeting.txt]], expect: {"hello text": "tea = happiness"}}
  - requirement: Removes a setting whose value is empty
    hidden:
      - {args: [[kitchen.txt, quiet.txt]], expect: {volume: "1"}}
      - {args: [[quiet.txt]], expect: {volume: "1"}}
inputs:
  filenames:
    length: [0, 6]
    each:
      one_of:
        [factory.txt, kitchen.txt, quiet.txt, notes.txt, greeting.txt, changed.txt, garage.txt]
hints:
  - >-
    Get `factory.txt` alone working first. One dictionary, made before you open anything, can then
    serve for all the files.
  - >-
    When `garage.txt` is missing, the loop over the file names has to go on. Does your `try`
    surround one file, or all of them?
  - >-
    `split("=")` cuts `a = b = c` into three. Use `find` for the position of the first `=`, and
    slice the name and the value from either side of it.
steps:
  - Write a helper that returns the stripped lines of one file, or no lines if the file is missing.
  - Start an empty dictionary, and go through the lines of each file in turn.
  - Skip blank lines and comments.
  - Cut each other line at its first equals sign, and strip both parts.
  - >-
    Store the value under the name. If the value is empty, remove the name instead, provided that it
    is there.
  - Return the dictionary after the last file.
mistakes:
  - file: mistakes/stops-at-missing-file.py
    kind: wrong-block
    hint: >-
      The files after a missing one are never read. When the exception is caught, is the program
      still inside your loop over the names?
  - file: mistakes/cuts-at-every-sign.py
    kind: wrong-part
    hint: >-
      A value that holds an `=` is cut short. How many pieces does your code make of `a = b = c`?
references:
  - https://docs.python.org/3/tutorial/inputoutput.html#reading-and-writing-files
reflection: >-
  Skipping a missing file also hides a mistyped name. When would you want the program to complain
  instead?
