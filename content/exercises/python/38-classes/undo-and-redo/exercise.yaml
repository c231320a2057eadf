title: Undo and redo
section: Objects of your own
difficulty: hard
concepts: [classes]
prerequisites: [aliasing, strings]
languages: [python]
signature:
  - "Notepad(start: str)"
  - "write(letters: str)"
  - "erase(count: int)"
  - "undo()"
  - "redo()"
  - "text() -> str"
cases:
  - requirement: Writes and erases
    visible:
      - calls:
          - {Notepad: [sun]}
          - {write: [sets]}
          - {erase: [1]}
          - {text: [], expect: sunset}
    hidden:
      - calls:
          - {Notepad: [oak]}
          - {erase: [4]}
          - {text: [], expect: ""}
          - {undo: []}
          - {text: [], expect: oak}
      - calls:
          - {Notepad: [oak]}
          - {erase: [0]}
          - {text: [], expect: oak}
  - requirement: Undoes and redoes, one change at a time
    visible:
      - calls:
          - {Notepad: [tea]}
          - {write: [pot]}
          - {erase: [2]}
          - {undo: []}
          - {undo: []}
          - {text: [], expect: tea}
          - {redo: []}
          - {text: [], expect: teapot}
    hidden:
      - calls:
          - {Notepad: [""]}
          - {write: [a]}
          - {write: [b]}
          - {undo: []}
          - {undo: []}
          - {redo: []}
          - {redo: []}
          - {text: [], expect: ab}
          - {undo: []}
          - {text: [], expect: a}
  - requirement: Does nothing when there is nothing to undo or redo
    hidden:
      - calls:
          - {Notepad: [elm]}
          - {undo: []}
          - {redo: []}
          - {text: [], expect: elm}
  - requirement: Forgets what was undone after a new change
    hidden:
      - calls:
          - {Notepad: [sea]}
          - {write: [weed]}
          - {undo: []}
          - {write: [gull]}
          - {redo: []}
          - {text: [], expect: seagull}
  - requirement: Does not count a call that changes nothing
    hidden:
      - calls:
          - {Notepad: [ash]}
          - {write: [es]}
          - {write: [""]}
          - {undo: []}
          - {text: [], expect: ash}
      - calls:
          - {Notepad: [""]}
          - {write: [fir]}
          - {undo: []}
          - {erase: [2]}
          - {redo: []}
          - {text: [], expect: fir}
inputs:
  start: {length: [0, 8], alphabet: abcdefghijklmnopqrstuvwxyz}
  letters: {length: [0, 8], alphabet: abcdefghijklmnopqrstuvwxyz}
  count: {range: [0, 10]}
  calls: {length: [1, 30]}
hints:
  - >-
    You need not remember what each change was. It is enough to remember what the text was before
    it.
  - >-
    Keep two lists of texts: those that `undo` can go back to, and those that `redo` can go forward
    to. Where does the present text go in each of the two methods?
  - >-
    Let `write` and `erase` only work out the new text, and hand it to one method of your own that
    does the remembering. Try your `erase` with 0: what is `"oak"[:-0]`?
steps:
  - Store the text, an empty list of earlier texts, and an empty list of undone ones.
  - >-
    Write a helper method that gets a new text. If it differs, the helper adds the old text to the
    earlier ones, stores the new, and empties the undone list.
  - >-
    Writing and erasing each work out the new text and call the helper. Erasing keeps the length
    less the count, but never fewer than 0 characters.
  - >-
    To undo, if there is an earlier text, add the present one to the undone list, and take the last
    earlier one in its place.
  - To redo, do the same with the two lists swapped.
mistakes:
  - file: mistakes/keeps-stale-redo.py
    kind: missing-step
    hint: >-
      After `undo` and a new `write`, your `redo` brings back an old text. What should a change do
      to the things that were undone?
  - file: mistakes/minus-zero-slice.py
    kind: negative-index
    hint: >-
      `erase(0)` wipes your whole text. Is `-0` a position counted from the end, or is it just 0?
references:
  - https://docs.python.org/3/tutorial/classes.html#a-first-look-at-classes
reflection: >-
  If the text were a whole book, what could you store for each change in place of a full copy?
