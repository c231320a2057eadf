title: Tags for a photo
section: Splitting and joining text
difficulty: easy
concepts: [parsing]
prerequisites: [lists, string-methods]
languages: [python]
signature: "tags(caption: str) -> str"
cases:
  - requirement: Makes a tag of each word
    visible:
      - {args: ["Sunset over Dover"], expect: "#sunset #over #dover"}
    hidden:
      - {args: [SNOW], expect: "#snow"}
      - {args: ["a b a"], expect: "#a #b #a"}
  - requirement: Ignores extra spaces
    visible:
      - {args: [" wet   dog "], expect: "#wet #dog"}
  - requirement: Gives nothing when there are no words
    hidden:
      - {args: [""], expect: ""}
      - {args: ["   "], expect: ""}
inputs:
  caption:
    length: [0, 60]
    alphabet: "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ         "
hints:
  - Get the caption's words into a list first. Which way of splitting copes with extra spaces?
  - Build a second list, with a `#` and the word in small letters for each word.
  - Joining the tags with a space leaves none at the end, and gives `""` when there are no tags.
steps:
  - Split the caption into words.
  - For each word, append a hash sign followed by the word in small letters to a new list.
  - Join that list with single spaces, and return the result.
mistakes:
  - file: mistakes/splits-at-each-space.py
    kind: parsing
    hint: >-
      Extra spaces give you a `#` with no word. What is the difference between `split(" ")` and
      `split()`?
  - file: mistakes/space-at-the-end.py
    kind: stray-whitespace
    hint: Your string ends with a space. Which method puts spaces only between the tags?
references:
  - https://docs.python.org/3/library/stdtypes.html#str.join
reflection: >-
  `caption.replace(" ", " #")` looks like a shortcut. Which captions does it get wrong?
