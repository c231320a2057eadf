title: Batches from the pantry
concepts: [dictionaries, loops]
languages: [python]
signature: "count_batches(recipe: dict[str, int], pantry: dict[str, int]) -> int"
cases:
  - requirement: Stops at the ingredient that runs out first
    visible:
      - {args: [{flour: 200, butter: 100}, {flour: 900, butter: 250}], expect: 2}
    hidden:
      - {args: [{butter: 50, oats: 30, sugar: 10}, {butter: 500, oats: 95, sugar: 80}], expect: 3}
      - {args: [{flour: 100}, {flour: 99}], expect: 0}
  - requirement: Uses an ingredient to the last gram
    hidden:
      - {args: [{oats: 25}, {oats: 100, sugar: 1}], expect: 4}
  - requirement: Gives 0 when an ingredient is missing
    visible:
      - {args: [{flour: 200, sugar: 50}, {flour: 900}], expect: 0}
    hidden:
      - {args: [{butter: 10}, {}], expect: 0}
inputs:
  recipe: {length: [1, 4], keys: {one_of: [butter, flour, oats, sugar]}, each: {range: [1, 300]}}
  pantry: {length: [0, 4], keys: {one_of: [butter, flour, oats, sugar]}, each: {range: [0, 2000]}}
hints:
  - How many batches could you bake if the recipe had only one ingredient?
mistakes:
  - file: mistakes/assumes-in-stock.py
    kind: missing-key
    hint: What does your lookup do for an ingredient that is not in the pantry?
  - file: mistakes/keeps-last-ingredient.py
    kind: overwritten-result
    hint: Only one ingredient decides your answer. Which is it, and which should it be?
