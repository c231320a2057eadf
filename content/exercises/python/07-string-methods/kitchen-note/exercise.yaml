title: A note for the kitchen
section: String methods
difficulty: hard
concepts: [string-methods]
prerequisites: [strings, formatting]
languages: [python]
cases:
  - requirement: Separates the note from the order
    visible:
      - input: "soup (no salt) with bread\n"
        expect: "Order: [soup with bread]\nNote: [NO SALT]\n"
    hidden:
      - {input: "Egg (Egg) and Egg\n", expect: "Order: [Egg and Egg]\nNote: [EGG]\n"}
  - requirement: Copes with a note at either end, or an empty one
    visible:
      - {input: "(hot) milk\n", expect: "Order: [milk]\nNote: [HOT]\n"}
    hidden:
      - {input: "pasta (large)\n", expect: "Order: [pasta]\nNote: [LARGE]\n"}
      - {input: "(water)\n", expect: "Order: []\nNote: [WATER]\n"}
      - {input: "rice () and beans\n", expect: "Order: [rice and beans]\nNote: []\n"}
  - requirement: Gets the spaces right, however they were typed
    visible:
      - {input: "tea(  weak )and toast\n", expect: "Order: [tea and toast]\nNote: [WEAK]\n"}
    hidden:
      - input: "  fish   (grilled)   with  peas \n"
        expect: "Order: [fish with  peas]\nNote: [GRILLED]\n"
inputs:
  before: {type: str, length: [0, 20], alphabet: "aeopstT  "}
  note: {type: str, length: [0, 20], alphabet: "aeopstT  "}
  after: {type: str, length: [0, 20], alphabet: "aeopstT  "}
input_format: "{before}({note}){after}\n"
hints:
  - The two brackets cut the line into three parts. How can you find the index of each bracket?
  - >-
    A slice includes its first index and leaves out its second. Which of your three slices must
    start one place after a bracket?
  - >-
    Strip each part, and join the outer two with a space. If one of them is empty, that space ends
    up at an end of the order. What removes it?
steps:
  - Read the line, and find the index of each bracket.
  - >-
    Slice out what is before the first bracket, what is between the two, and what is after the
    second. Leave the brackets themselves out.
  - Remove the spaces at the ends of each part.
  - Join the first and last parts with one space, and remove any space at the ends of the result.
  - Print the order, and then the note in capitals, each with its label and square brackets.
mistakes:
  - file: mistakes/keeps-the-bracket.py
    kind: off-by-one
    hint: >-
      Your note starts with `(`. A slice includes the character at its first index. Where does the
      note itself begin?
  - file: mistakes/space-at-the-end.py
    kind: stray-whitespace
    hint: >-
      When the note comes first or last, your order has a space at one end. What is on the other
      side of the space that you add?
reflection: >-
  What would `find` give if the waiter left the brackets out, and what would your slices then take?
