title: The water bill
section: More than two choices
difficulty: hard
concepts: [branching]
prerequisites: [conditions, arithmetic]
languages: [python]
cases:
  - requirement: Charges each unit the price of its own row
    visible:
      - {input: "14\nwinter\n", expect: "Bill: 32\n"}
    hidden:
      - {input: "9\nwinter\n", expect: "Bill: 18\n"}
      - {input: "11\nwinter\n", expect: "Bill: 23\n"}
      - {input: "31\nwinter\n", expect: "Bill: 85\n"}
  - requirement: Charges more in summer, but only beyond 30 units
    visible:
      - {input: "40\nsummer\n", expect: "Bill: 160\n"}
    hidden:
      - {input: "30\nsummer\n", expect: "Bill: 80\n"}
      - {input: "500\nsummer\n", expect: "Bill: 3840\n"}
  - requirement: Charges at least 6, unless no water was used
    visible:
      - {input: "2\nwinter\n", expect: "Bill: 6\n"}
    hidden:
      - {input: "1\nsummer\n", expect: "Bill: 6\n"}
      - {input: "0\nsummer\n", expect: "Bill: 0\n"}
inputs:
  units: {type: int, range: [0, 500]}
  season: {type: str, one_of: [winter, summer]}
input_format: "{units}\n{season}\n"
hints:
  - Work out 40 units in summer on paper. How many of them fall in each row of the table?
  - >-
    Give each row of the table a branch. In a later branch, the earlier rows are full, so they
    always cost the same. How many units are left for this row's price?
  - >-
    The season matters in only one branch, and the least bill of 6 in only one other. No water at
    all needs a branch of its own, before the rest.
steps:
  - Read the units and the season. If no units were used, the bill is 0.
  - Otherwise, for up to 10 units, the bill is 2 for each. Raise it to 6 if it is less.
  - Otherwise, for up to 30, it is the full first row, plus 3 for each unit beyond 10.
  - >-
    Otherwise, choose the top price by the season. The bill is the two full rows, plus that price
    for each unit beyond 30.
  - Print the label and the bill.
mistakes:
  - file: mistakes/one-price-for-all.py
    kind: wrong-constant
    hint: >-
      You charge 42 for 14 units, which is 3 for every one of them. What should the first 10 cost?
  - file: mistakes/charges-for-nothing.py
    kind: missing-case
    hint: >-
      A household that used no water gets a bill of 6 from you. Which question has to be asked
      before you raise a small bill?
reflection: >-
  Would your bills change if `units <= 10` became `units < 10`? Why is this edge different from the
  height limit of the fairground ride?
