title: A till receipt
section: Formatting text
difficulty: hard
concepts: [formatting]
prerequisites: [strings, arithmetic]
languages: [python]
cases:
  - requirement: Lines up the columns
    visible:
      - input: "Pencil\n3\n150\n"
        expect: "Pencil        x3    1.50\n------------------------\nTotal               4.50\n"
    hidden:
      - input: "Glue\n12\n235\n"
        expect: "Glue         x12    2.35\n------------------------\nTotal              28.20\n"
      - input: "A\n99\n9999\n"
        expect: "A            x99   99.99\n------------------------\nTotal            9899.01\n"
  - requirement: Shows both prices with two decimal places
    hidden:
      - input: "Clip\n1\n5\n"
        expect: "Clip          x1    0.05\n------------------------\nTotal               0.05\n"
      - input: "Ruler\n5\n200\n"
        expect: "Ruler         x5    2.00\n------------------------\nTotal              10.00\n"
      - input: "Stamp\n3\n110\n"
        expect: "Stamp         x3    1.10\n------------------------\nTotal               3.30\n"
  - requirement: Cuts a long name to fit
    visible:
      - input: "Watercolour paints\n2\n1299\n"
        expect: "Watercolour   x2   12.99\n------------------------\nTotal              25.98\n"
    hidden:
      - input: "Drawing pins\n10\n89\n"
        expect: "Drawing pins x10    0.89\n------------------------\nTotal               8.90\n"
inputs:
  name: {type: str, length: [1, 30], alphabet: PGaceilnu}
  quantity: {type: int, range: [1, 99]}
  cents: {type: int, range: [1, 9999]}
input_format: "{name}\n{quantity}\n{cents}\n"
hints:
  - >-
    The first line is three columns with nothing between them: 12, 4 and 8 make 24. Build it one
    column at a time.
  - >-
    A width fills out `Pencil`, but does not shorten `Watercolour paints`. What takes the first 12
    characters of a string?
  - >-
    The `x` has to move right together with the quantity. Make the string `x3` first, in a variable
    of its own, and give that a width of 4.
steps:
  - Read the three lines, and divide the price by 100 to get euros.
  - Make one string of an x and the quantity, and slice the name to its first 12 characters.
  - >-
    Print the name on the left of a width of 12, that string on the right of 4, and the price on the
    right of 8 with two decimal places.
  - Print a hyphen repeated 24 times.
  - >-
    Print the word for the total on the left of a width of 16, and the quantity times the price on
    the right of 8 with two decimal places.
mistakes:
  - file: mistakes/long-name-not-cut.py
    kind: missing-step
    hint: >-
      A long name pushes your other columns to the right. A width only ever adds spaces. How can you
      shorten the name first?
  - file: mistakes/x-left-behind.py
    kind: output-format
    hint: >-
      There are spaces between your `x` and the quantity. Is the width given to the number alone, or
      to the two together?
reflection: >-
  What is the largest total that this receipt can be asked to show? Does it fit its column?
