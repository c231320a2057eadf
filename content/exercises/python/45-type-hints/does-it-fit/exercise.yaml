title: Does the data fit the hint?
section: Saying what kind of value
difficulty: hard
concepts: [type-hints]
prerequisites: [recursion, json]
languages: [python]
signature: "check_json(name: str, text: str) -> bool"
cases:
  - requirement: Checks a plain value
    visible:
      - {args: [int, "7"], expect: true}
      - {args: [int, '"7"'], expect: false}
    hidden:
      - {args: [str, '"7"'], expect: true}
      - {args: [float, "2.5"], expect: true}
      - {args: [int, "2.0"], expect: false}
      - {args: [int, "null"], expect: false}
  - requirement: Takes an `int` as a `float`, but a `bool` as neither
    visible:
      - {args: [float, "7"], expect: true}
    hidden:
      - {args: [int, "true"], expect: false}
      - {args: [float, "true"], expect: false}
      - {args: [bool, "true"], expect: true}
  - requirement: Checks every item of a list
    visible:
      - {args: ["list[int]", '[1, "2"]'], expect: false}
    hidden:
      - {args: ["list[int]", "[1, 2]"], expect: true}
      - {args: ["list[int]", "[]"], expect: true}
      - {args: ["list[str]", '"7"'], expect: false}
      - {args: ["list[int]", "7"], expect: false}
  - requirement: Checks the keys and values of a dictionary
    hidden:
      - {args: ["dict[str, int]", '{"a": 1}'], expect: true}
      - {args: ["dict[str, int]", '{"a": 1, "b": null}'], expect: false}
      - {args: ["dict[int, int]", '{"a": 1}'], expect: false}
      - {args: ["dict[str, int]", "[]"], expect: false}
  - requirement: Allows `None` only where it is optional, at any depth
    visible:
      - {args: ["dict[str, list[Optional[int]]]", '{"a": [1, null]}'], expect: true}
    hidden:
      - {args: ["Optional[int]", "null"], expect: true}
      - {args: ["Optional[int]", '"7"'], expect: false}
      - {args: ["Optional[list[int]]", "[1, 2]"], expect: true}
      - {args: ["dict[str, list[Optional[int]]]", '{"a": [1], "b": [2.5]}'], expect: false}
inputs:
  name:
    one_of:
      - int
      - str
      - float
      - bool
      - "list[int]"
      - "list[str]"
      - "dict[str, int]"
      - "dict[int, int]"
      - "dict[str, list[Optional[int]]]"
      - "Optional[int]"
      - "Optional[list[int]]"
  text:
    one_of:
      - "7"
      - '"7"'
      - "2.5"
      - "2.0"
      - "null"
      - "true"
      - '[1, "2"]'
      - "[1, 2]"
      - "[]"
      - '{"a": 1}'
      - '{"a": 1, "b": null}'
      - '{"a": [1, null]}'
      - '{"a": [1], "b": [2.5]}'
hints:
  - >-
    Let `get_origin(hint)` choose between four branches. Which of them needs no further call of
    `fits`?
  - >-
    `isinstance(True, int)` is true, because `bool` is a subclass of `int`. `type(value)` gives the
    exact class.
  - >-
    For a container, test the class of the value first: a string can be looped over too. Then use
    `all`, with a call of `fits` for each item and the matching hint from `get_args`.
steps:
  - Take the hint apart into its container and the hints inside it.
  - >-
    With no container, compare the value's exact class with the hint, and also allow a whole number
    for a float.
  - For a list, require a list, and let the function check each item against the inner hint.
  - For a dictionary, do the same for each key and each value, with their own hints.
  - >-
    Otherwise the hint is optional: accept nothing at all, or a value that fits the first inner
    hint.
mistakes:
  - file: mistakes/true-is-an-int.py
    kind: wrong-function
    hint: >-
      You let `true` pass as an `int`. Does `isinstance` ask for exactly that class, or for its
      subclasses too?
  - file: mistakes/loops-over-anything.py
    kind: missing-case
    hint: >-
      The string `"7"` passes as a `list[str]`, and a number stops your code. What should you check
      before you look at the items?
references:
  - https://docs.python.org/3/library/typing.html
reflection: >-
  `False` does not say what is wrong with a large file. What could `fits` report instead, and how
  would it build that up?
