title: Someone else's toppings
section: Five well-known traps
difficulty: easy
concepts: [traps]
prerequisites: [parameters, aliasing]
languages: [python]
signature: "take_orders(singles: list[str], shared: list[str]) -> list[list[str]]"
cases:
  - requirement: Starts a new pizza each time that none is given
    visible:
      - {args: [[ham, egg], []], expect: [[ham], [egg], []]}
    hidden:
      - {args: [[ham, ham, ham], []], expect: [[ham], [ham], [ham], []]}
  - requirement: Adds to the pizza that is given, even an empty one
    visible:
      - {args: [[ham, egg], [corn, leek]], expect: [[ham], [egg], [corn, leek]]}
    hidden:
      - {args: [[], [olive]], expect: [[olive]]}
inputs:
  singles: {length: [0, 8], each: {length: [1, 8], alphabet: abcdefghijklmnopqrstuvwxyz}}
  shared: {length: [0, 8], each: {length: [1, 8], alphabet: abcdefghijklmnopqrstuvwxyz}}
hints:
  - >-
    Print `add_topping("ham")`, and then `add_topping("egg")`. When was the list that they both use
    made?
  - >-
    The new list has to be made inside the function. Which default can stand for "no pizza was
    given", and never be taken for an empty pizza?
  - Make the default `None`, and start a new list only if `pizza is None`.
steps:
  - Change the default to Python's value for nothing.
  - If the pizza is that value, make a new empty list.
  - Add the topping to the pizza, and return it.
mistakes:
  - file: mistakes/empty-counts-as-none.py
    kind: none
    hint: >-
      The shared pizza stays empty. Does your test tell an empty list that was given from no list at
      all?
  - file: mistakes/still-one-default.py
    kind: shared-data
    hint: >-
      Every single pizza has all the toppings. How many times does Python make the list in your
      `def` line?
references:
  - https://docs.python.org/3/faq/programming.html
reflection: >-
  Why is a default such as `size=12` or `base="thin"` safe, although it too is made only once?
