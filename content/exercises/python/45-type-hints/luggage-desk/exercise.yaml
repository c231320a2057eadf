title: Hints for the luggage desk
section: Saying what kind of value
difficulty: easy
concepts: [type-hints]
prerequisites: [functions, tuples, dictionaries]
languages: [python]
signature: "examine(name: str) -> tuple[dict[str, str], str]"
cases:
  - requirement: Gives hints to plain values
    visible:
      - {args: [is_heavy], expect: [{kilos: float, return: bool}, "[False, False, True]"]}
    hidden:
      - {args: [tag], expect: [{town: str, bags: int, return: str}, "'BATH x2'"]}
  - requirement: Says what is in each container
    hidden:
      - args: [lightest_and_heaviest]
        expect: [{weights: "list[float]", return: "tuple[float, float]"}, "(3.5, 8.5)"]
      - args: [count_by_town]
        expect: [{towns: "list[str]", return: "dict[str, int]"}, "{'bath': 2, 'york': 1}"]
  - requirement: Marks the function that returns nothing
    hidden:
      - {args: [unload], expect: [{towns: "list[str]", return: "None"}, "(None, [])"]}
inputs:
  name: {one_of: [is_heavy, tag, lightest_and_heaviest, count_by_town, unload]}
hints:
  - >-
    Make up one call of each function, and write down what it would return. What kind of value is
    each part of that?
  - >-
    `return min(weights), max(weights)` returns one value with two positions. A dictionary's hint
    names its keys first, and then its values.
  - >-
    `unload` prints, and has no `return`. Such a function still gets an arrow. What does a call of
    it give back?
steps:
  - After each parameter, write a colon and its kind, with the kind of the items for a list.
  - Work out the kind of value on each return line.
  - Write that after an arrow, before the colon that ends the heading.
  - For the function with no return line, use Python's value for nothing.
mistakes:
  - file: mistakes/bare-containers.py
    kind: type-hints
    hint: >-
      Your results are hinted as just `tuple` and `dict`. What should a caller expect to find in
      them?
  - file: mistakes/one-hint-for-a-pair.py
    kind: tuples
    hint: >-
      `tuple[float]` is a tuple with exactly one position. How many does `lightest_and_heaviest`
      return?
  - file: mistakes/printing-as-result.py
    kind: print-for-return
    hint: You say that `unload` returns text. It prints text, but what does it return?
references:
  - https://docs.python.org/3/library/typing.html
reflection: What do the hints of `unload` still not tell a caller about what happens to their list?
