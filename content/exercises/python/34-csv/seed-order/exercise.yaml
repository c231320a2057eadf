title: The seed order
section: Tables in CSV files
difficulty: easy
concepts: [csv]
prerequisites: [accumulators, arithmetic]
languages: [python]
signature: "order_cost(lines: list[str]) -> int"
rubric:
  - must_import: [csv]
    text: Uses the `csv` module
cases:
  - requirement: Adds up the cost of every row
    visible:
      - {args: [["radish,2,90", "leek,1,120"]], expect: 300}
    hidden:
      - {args: [["kale,12,105"]], expect: 1260}
      - {args: [["leek,1,120", "mint,0,200", "leek,1,120"]], expect: 240}
  - requirement: Reads fields that are in quotes
    visible:
      - {args: [["radish,2,90", '"bean, climbing",3,150']], expect: 630}
    hidden:
      - {args: [['"pea","4","75"']], expect: 300}
      - {args: [['"marrow ""Giant"", 1, 2",5,60']], expect: 300}
  - requirement: Gives 0 for an empty order
    hidden:
      - {args: [[]], expect: 0}
inputs:
  lines:
    length: [0, 20]
    each:
      one_of:
        - "radish,2,90"
        - "leek,1,120"
        - "kale,12,105"
        - "mint,0,200"
        - '"bean, climbing",3,150'
        - '"pea","4","75"'
        - '"marrow ""Giant"", 1, 2",5,60'
hints:
  - >-
    Hand `lines` to `csv.reader`, and print each row. Where in the row are the packets and the
    price?
  - >-
    For the radishes you get `"2"` and `"90"`. What has to happen to them before they can be
    multiplied?
  - Keep a total from 0, and for each row add its packets times its price.
steps:
  - Start a total at 0.
  - Let a CSV reader turn the lines into rows.
  - >-
    In each row, turn the second and third fields into whole numbers, and add their product to the
    total.
  - Return the total.
mistakes:
  - file: mistakes/splits-at-commas.py
    kind: wrong-function
    hint: Your code breaks on `"bean, climbing",3,150`. Into how many pieces does it cut that line?
  - file: mistakes/skips-first-row.py
    kind: off-by-one
    hint: The first row is missing from your total. Does this order have a header?
references:
  - https://docs.python.org/3/library/csv.html
reflection: >-
  If the club added a column for the supplier in front of the price, what would happen to your
  function?
