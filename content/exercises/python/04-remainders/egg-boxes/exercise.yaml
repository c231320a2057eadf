title: Boxing the eggs
section: Dividing with remainders
difficulty: easy
concepts: [integer-division]
prerequisites: [arithmetic]
languages: [python]
cases:
  - requirement: Counts the full boxes and the eggs left over
    visible:
      - {input: "20\n", expect: "Full boxes: 3\nLeft over: 2\n"}
    hidden:
      - {input: "23\n", expect: "Full boxes: 3\nLeft over: 5\n"}
      - {input: "1000\n", expect: "Full boxes: 166\nLeft over: 4\n"}
  - requirement: Leaves nothing over when the eggs fit exactly
    visible:
      - {input: "12\n", expect: "Full boxes: 2\nLeft over: 0\n"}
  - requirement: Copes with too few eggs for one box
    hidden:
      - {input: "5\n", expect: "Full boxes: 0\nLeft over: 5\n"}
      - {input: "0\n", expect: "Full boxes: 0\nLeft over: 0\n"}
inputs:
  eggs: {type: int, range: [0, 1000]}
input_format: "{eggs}\n"
hints:
  - With 20 eggs, how many whole times does 6 fit in? How many eggs does that use?
  - >-
    `20 / 6` is a little over 3.3, but only full boxes count. Which kind of division drops the
    fraction?
  - >-
    Use the number of eggs twice: once with `//` for the boxes, and once with `%` for the loose
    eggs.
steps:
  - Read the number of eggs as a whole number.
  - Find how many whole times 6 fits into it, and print that after the first label.
  - Find the remainder of the same division, and print that after the second label.
mistakes:
  - file: mistakes/keeps-the-fraction.py
    kind: integer-division
    hint: >-
      Your number of boxes has a decimal point. Which sign divides and keeps only the whole part?
  - file: mistakes/rounds-the-boxes.py
    kind: rounding
    hint: With 23 eggs you fill 4 boxes, but that takes 24. Should a box that is nearly full count?
reflection: How could you work out the eggs left over without `%`, from the number of full boxes?
