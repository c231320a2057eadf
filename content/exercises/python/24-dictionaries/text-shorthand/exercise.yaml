title: Spell out the shorthand
section: Dictionaries
difficulty: easy
concepts: [dictionaries]
prerequisites: [parsing, lists]
languages: [python]
signature: "spell_out(message: str, meanings: dict[str, str]) -> str"
cases:
  - requirement: Replaces each short word
    visible:
      - {args: ["thx pls", {pls: please, thx: thanks}], expect: "thanks please"}
    hidden:
      - {args: ["v v gd", {"v": very, gd: good}], expect: "very very good"}
  - requirement: Keeps the other words
    visible:
      - {args: ["r u up", {"u": you, "r": are}], expect: "are you up"}
    hidden:
      - {args: [" see  you ", {}], expect: "see you"}
  - requirement: Does not replace inside a meaning
    hidden:
      - {args: ["k ok", {"k": ok, ok: fine}], expect: "ok fine"}
  - requirement: Handles an empty message
    hidden:
      - {args: ["", {"u": you}], expect: ""}
inputs:
  message: {length: [0, 60], alphabet: "abcdefghijklmnopqrstuvwxyz      "}
  meanings:
    length: [0, 10]
    keys: {length: [1, 4], alphabet: abcdefghijklmnopqrstuvwxyz}
    each: {length: [1, 12], alphabet: abcdefghijklmnopqrstuvwxyz}
hints:
  - Go through the words of the message, not through `meanings`.
  - Each word is either a key of `meanings` or it is not. What goes into the answer in each case?
  - The second argument of `get` is what you want for a missing key. Here that is the word itself.
steps:
  - Split the message into words.
  - For each word, append its meaning to a new list if it has one, and otherwise the word itself.
  - Join the new list with spaces, and return it.
mistakes:
  - file: mistakes/every-word-is-a-key.py
    kind: missing-key
    hint: >-
      An ordinary word such as `up` stops your function with a `KeyError`. What should happen to a
      word that has no meaning?
  - file: mistakes/replaces-inside-words.py
    kind: wrong-function
    hint: You turn `up` into `youp`. Does `replace` know where a word begins and ends?
references:
  - https://docs.python.org/3/library/stdtypes.html#dict.get
reflection: >-
  What would you have to do to turn a spelt-out message back into shorthand? When would that be
  unclear?
