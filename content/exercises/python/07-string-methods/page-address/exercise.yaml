title: An address for a page
section: String methods
difficulty: medium
concepts: [string-methods]
prerequisites: [strings]
languages: [python]
cases:
  - requirement: Joins the words with hyphens, in small letters
    visible:
      - {input: "Bridge Opens Today\n", expect: "/news/bridge-opens-today\n"}
    hidden:
      - {input: "BUS 42\n", expect: "/news/bus-42\n"}
      - {input: "Two  Gaps\n", expect: "/news/two--gaps\n"}
  - requirement: Deals with every comma, question mark and &
    visible:
      - {input: "Rain, Wind & Snow?\n", expect: "/news/rain-wind-and-snow\n"}
    hidden:
      - {input: "Who? What, where, when?\n", expect: "/news/who-what-where-when\n"}
      - {input: "B&B & Camping\n", expect: "/news/bandb-and-camping\n"}
  - requirement: Makes no hyphens from spaces at the ends
    visible:
      - {input: "  Lost Cat \n", expect: "/news/lost-cat\n"}
    hidden:
      - {input: "Why ? \n", expect: "/news/why-\n"}
      - {input: "  \n", expect: "/news/\n"}
inputs:
  headline: {type: str, length: [0, 60], alphabet: "abenRW4,?&  "}
input_format: "{headline}\n"
hints:
  - Take one rule at a time, and print the headline after each to see what it has become.
  - >-
    To remove a comma, replace it with a string that has nothing in it. Each sign needs a `replace`
    of its own.
  - >-
    Once the spaces at the ends have become hyphens, `strip` can no longer see them. Which rule has
    to come first?
steps:
  - Read the headline, remove the spaces at its ends, and make its letters small.
  - Replace each remaining space with a hyphen.
  - Replace commas with nothing, and then question marks with nothing.
  - Replace each ampersand with the word that it stands for.
  - Print the fixed start of the address, joined to the result.
mistakes:
  - file: mistakes/strips-too-late.py
    kind: wrong-order
    hint: >-
      Spaces at the ends of the headline turn into hyphens in your address. Are they still spaces
      when you strip them?
  - file: mistakes/two-signs-at-once.py
    kind: wrong-arguments
    hint: >-
      Commas and question marks are still in your address. `replace(",?", "")` looks for the two
      side by side. How can you remove each by itself?
reflection: >-
  Can you think of two different headlines that get the same address? What might a real website do
  about that?
