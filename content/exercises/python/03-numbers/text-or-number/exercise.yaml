title: Calculating with numbers
kind: predict
section: Calculating with numbers
difficulty: easy
concepts: [arithmetic]
prerequisites: [variables]
languages: [python]
expect: "25\n8\n4.0\n"
hints:
  - >-
    `"2"` and `"5"` are in quotes. What does `+` do with two pieces of text?
  - >-
    `int` makes numbers of them before `total` is worked out. What does `total += 1` then do?
  - >-
    The last division comes out exactly. Does `/` give a whole number or a float, and how is that
    shown?
steps:
  - Note beside each variable whether it holds text or a number.
  - At a plus, join the two sides if they are text, and add them if they are numbers.
  - Change your note of the total when the program adds to it.
  - Write the result of a division with a decimal point, even if nothing is left over.
mistakes:
  - file: mistakes/adds-the-text.txt
    kind: number-as-text
    hint: Your first line is 7. Are `first` and `second` numbers at that point, or text?
  - file: mistakes/division-stays-whole.txt
    kind: floats
    hint: >-
      Your last line has the right amount, but Python writes it differently. What kind of number
      does `/` always give?
references:
  - https://docs.python.org/3/tutorial/introduction.html#numbers
reflection: >-
  What would `int(first + second)` be, and why is it not the same as `int(first) + int(second)`?
