title: Forms that can never be stamped
section: Topological order
pattern: Topological order
difficulty: easy
concepts: [topological-order]
prerequisites: [graph-search]
languages: [python, cpp]
signature: "stalled_forms(n: int, rules: list[tuple[int, int]], in_hand: list[int]) -> list[int]"
time_limit: 3
cases:
  - requirement: Finds forms that need each other, and those that they hold up
    visible:
      - {args: [4, [[0, 1], [1, 2], [2, 1], [2, 3]], []], expect: [1, 2, 3]}
    hidden:
      - {args: [3, [[1, 1], [1, 0]], []], expect: [0, 1]}
  - requirement: Counts a form in hand as stamped
    visible:
      - {args: [4, [[0, 1], [1, 2], [2, 1], [2, 3]], [2]], expect: []}
    hidden:
      - {args: [4, [[0, 1], [1, 2], [3, 2], [3, 3]], [1]], expect: [2, 3]}
      - {args: [3, [[0, 0], [0, 1], [1, 2]], [1]], expect: [0]}
  - requirement: Gives an empty list when every form can be stamped
    hidden:
      - {args: [4, [[1, 0], [2, 1], [3, 2], [3, 0]], []], expect: []}
      - {args: [2, [[0, 1], [0, 1]], []], expect: []}
      - {args: [1, [], []], expect: []}
  - requirement: Is quick enough for 50,000 forms
    hidden:
      - {made_by: long_paper_trail, expect: [5989, 18663, 37326]}
slow: >-
  Your answers are right, but after each stamp you look through all the forms or rules again. Which
  forms can that one stamp have freed?
inputs:
  n: {range: [1, 50000]}
  rules: {length: [0, 50000], each: {each: [{range: [0, n - 1]}, {range: [0, n - 1]}]}}
  in_hand: {length: [0, n], each: {range: [0, n - 1]}, distinct: true}
hints:
  - Do not hunt for circles of forms. Stamp everything that can be stamped, and see what is left.
  - >-
    For each form, count the rules that it has still to meet. What does stamping one form do to the
    counts of others?
  - >-
    A rule about how to get a form that you hold already does not matter. Drop those rules before
    you count, and the forms in hand are like any other form with no rules.
steps:
  - Leave out every rule whose second form is in hand.
  - >-
    From the other rules, count what each form is missing, and list the forms that each is needed
    for.
  - Put all the forms that miss nothing on a pile.
  - >-
    Take a form off the pile, and lower the count of each form that it is needed for. Add any whose
    count reaches 0.
  - When the pile is empty, return the forms whose count is above 0.
mistakes:
  - file: mistakes/stamps-twice.py
    kind: counts-duplicates
    hint: >-
      A form gets stamped although one of its rules is never met. If the rules of a form in hand are
      met later on, how many times do you show that form?
  - file: mistakes/one-rule-is-enough.py
    kind: topological-order
    hint: >-
      You stamp a form as soon as one of the forms that it needs is stamped. What about its other
      rules?
  - file: mistakes/rules-backwards.py
    kind: wrong-order
    hint: >-
      You have the forms that come before a circle stuck, and those after it free. In the rule `(2,
      3)`, which form waits for which?
reflection: >-
  Not every stalled form lies on a circle of rules. How could you tell which kind a form is?
