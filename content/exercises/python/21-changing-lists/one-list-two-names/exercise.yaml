title: Changing a list
kind: predict
section: Changing a list
difficulty: easy
concepts: [aliasing]
prerequisites: [lists, scope]
languages: [python]
expect: "[3, 5, 7]\n[3, 5, 7] [9, 5]\n"
hints:
  - >-
    Draw each list once, and draw an arrow to it from each of its names. How many lists are there
    after three lines?
  - >-
    `bag.append(7)` changes the list that `bag` points to. Which other name points there?
  - >-
    `bag = [1]` makes a new list and moves one arrow. Does it touch the old list?
steps:
  - Draw a new list only where the program has square brackets round items, or makes a copy.
  - When a name is given a value, move that name's arrow and nothing else.
  - For an append or an assignment to an index, follow the arrow and change the list at its end.
  - At each print, follow the arrows and write down what you find.
mistakes:
  - file: mistakes/equals-copies.txt
    kind: aliasing
    hint: Your `basket` never gets the 7. Does `bag = basket` make a second list, or a second name?
  - file: mistakes/names-stay-tied.txt
    kind: aliasing
    hint: >-
      Your `basket` becomes `[1]`. Does `bag = [1]` change the shared list, or point `bag` at a
      different one?
references:
  - https://docs.python.org/3/tutorial/datastructures.html#more-on-lists
reflection: How can you tell, by looking at a line, whether it changes a list or only moves a name?
