title: One ingredient short
section: Sets
difficulty: medium
concepts: [sets]
prerequisites: [lists, loops]
languages: [python]
signature: "worth_buying(recipes: list[set[str]], cupboard: set[str]) -> set[str]"
cases:
  - requirement: Finds each ingredient that completes a recipe
    visible:
      - {args: [[[egg, rice], [egg, ham]], [egg]], expect: [ham, rice]}
    hidden:
      - {args: [[[oats]], []], expect: [oats]}
      - {args: [[[egg, oil], [leek, oil, peas]], [egg, leek, milk, peas]], expect: [oil]}
  - requirement: Passes over a recipe that lacks two things or more
    visible:
      - {args: [[[milk, oats]], [oil]], expect: []}
    hidden:
      - {args: [[[egg, rice], [egg, peas, rice]], [egg]], expect: [rice]}
  - requirement: Buys nothing for a recipe that you can cook
    hidden:
      - {args: [[[ham], [egg, ham], [ham, leek]], [egg, ham]], expect: [leek]}
  - requirement: Handles having no recipes
    hidden:
      - {args: [[], [rice]], expect: []}
inputs:
  recipes:
    length: [0, 10]
    each: {length: [1, 8], each: {one_of: [egg, oil, rice, ham, leek, milk, oats, peas]}}
  cupboard: {length: [0, 8], each: {one_of: [egg, oil, rice, ham, leek, milk, oats, peas]}}
hints:
  - Take one recipe. Which set operation gives the ingredients that you lack for it?
  - How large must that set be, if a single purchase is to complete the recipe?
  - >-
    You cannot index the missing set to get its one ingredient out, and you need not. Merge the
    whole set into your answer with `|`.
steps:
  - Start with an empty set.
  - For each recipe, take the cupboard away from it to find what is missing.
  - If exactly one thing is missing, merge it into your set.
  - Return the set after the last recipe.
mistakes:
  - file: mistakes/everything-missing.py
    kind: missing-step
    hint: >-
      You suggest milk and oats, but buying only one of them cooks nothing. How many things may a
      recipe lack?
  - file: mistakes/keeps-last-recipe.py
    kind: overwritten-value
    hint: >-
      Only one recipe's ingredient reaches your answer. What happens to the earlier ones when you
      find another?
references:
  - https://docs.python.org/3/tutorial/datastructures.html#sets
reflection: >-
  How would you find the one purchase that completes the most recipes? Would a set still be enough?
