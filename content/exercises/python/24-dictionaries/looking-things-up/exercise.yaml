title: Dictionaries
kind: predict
section: Dictionaries
difficulty: easy
concepts: [dictionaries]
prerequisites: [lists, tuples]
languages: [python]
expect: "3\nFalse False\nnails 8\nhooks 2\npins 1\n"
hints:
  - >-
    Draw `stock` as a table with a column of keys and a column of values. Does the second line add a
    row?
  - >-
    `stock.get("tacks", 1)` gives a value. Under which key is that value stored?
  - >-
    `in` looks down only one of your two columns. Which?
steps:
  - Draw the dictionary as a table of keys and values.
  - >-
    At each assignment, replace the value if the key has a row, and otherwise add a row at the
    bottom.
  - Answer each in by looking at the keys alone.
  - For the loop, go down the table from the top.
mistakes:
  - file: mistakes/in-finds-values.txt
    kind: dictionaries
    hint: You have `2 in stock` as true. Is 2 one of the keys?
  - file: mistakes/get-adds-the-key.txt
    kind: missing-key
    hint: Your dictionary has gained `tacks`. Does `get` store anything, or only give a value?
references:
  - https://docs.python.org/3/tutorial/datastructures.html#dictionaries
reflection: How would you ask whether any thing in the shop has exactly 2 in stock?
