title: The shopping list
section: Dictionaries and classes
pattern: Counting by key
difficulty: easy
concepts: [dictionaries]
prerequisites: [lists, conditions]
signature: "shopping_list(recipes: list[dict[str, int]], pantry: dict[str, int]) -> dict[str, int]"
cases:
  - requirement: Buys only what the pantry lacks
    visible:
      - {args: [[{flour: 500, oats: 80}], {flour: 200, oats: 900}], expect: {flour: 300}}
    hidden:
      - {args: [[{peas: 90}], {peas: 89, salt: 10}], expect: {peas: 1}}
  - requirement: Adds up an ingredient that several recipes need
    visible:
      - {args: [[{rice: 200}, {rice: 150}], {rice: 300}], expect: {rice: 50}}
    hidden:
      - {args: [[{oats: 40}, {oats: 40}, {oats: 70}], {oats: 20}], expect: {oats: 130}}
  - requirement: Handles an ingredient that the pantry does not mention
    visible:
      - args: [[{rice: 200, peas: 50}, {rice: 150}], {rice: 300, salt: 500}]
        expect: {rice: 50, peas: 50}
    hidden:
      - {args: [[{butter: 25}], {}], expect: {butter: 25}}
  - requirement: Leaves out whatever there is enough of
    hidden:
      - {args: [[{salt: 5}], {salt: 5}], expect: {}}
      - {args: [[], {flour: 1000}], expect: {}}
inputs:
  recipes:
    length: [0, 10]
    each:
      length: [1, 4]
      keys: {one_of: [butter, flour, oats, peas, rice, salt]}
      each: {range: [1, 1000]}
  pantry:
    length: [0, 5]
    keys: {one_of: [butter, flour, oats, peas, rice, salt]}
    each: {range: [0, 2000]}
hints:
  - Two recipes need 200 and 150 grams of rice, and you have 300. Why is it not enough to compare each recipe with the pantry on its own?
  - Do it in two steps. First find out how much of each ingredient all the recipes need together.
  - Keep those totals in a dictionary of their own, where a new ingredient starts from 0. Then go through it, and compare each total with the pantry.
steps:
  - Make an empty dictionary for the grams that are needed in all.
  - Go through each ingredient of each recipe, and add its grams to that ingredient's total. A new ingredient starts from 0.
  - When all the recipes are done, make a second empty dictionary for what to buy.
  - For each total, subtract what the pantry holds, which counts as 0 if the pantry does not mention the ingredient.
  - Enter the difference in the second dictionary only if it is more than 0.
  - Return the second dictionary.
mistakes:
  - file: mistakes/last-recipe-wins.py
    kind: overwritten-value
    hint: When a second recipe needs rice, what happens to the amount that you had stored for the first?
  - file: mistakes/assumes-in-pantry.py
    kind: missing-key
    hint: You ask `pantry` for an ingredient that it does not mention. How many grams should that count as?
  - file: mistakes/buys-zero-grams.py
    kind: off-by-one
    hint: Your list can tell you to buy 0 grams. What should happen when the pantry holds exactly enough?
references:
  - https://docs.python.org/3/tutorial/datastructures.html#dictionaries
  - https://en.cppreference.com/w/cpp/container/map
reflection: Does your function change `pantry` or `recipes`? Why might that matter to whoever calls it?
