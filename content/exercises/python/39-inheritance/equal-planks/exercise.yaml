title: Planks of equal length
section: Building on a class
difficulty: medium
concepts: [inheritance]
prerequisites: [classes, integer-division]
languages: [python]
signature: "compare(first: tuple[int, int], second: tuple[int, int]) -> tuple[str, str, bool, bool]"
cases:
  - requirement: Shows a length for people and for programmers
    visible:
      - {args: [[3, 4], [5, 0]], expect: ["3 ft 4 in", "Length(3, 4)", false, false]}
    hidden:
      - {args: [[0, 0], [0, 1]], expect: ["0 ft 0 in", "Length(0, 0)", false, false]}
      - {args: [[0, 36], [2, 11]], expect: ["3 ft 0 in", "Length(0, 36)", false, false]}
  - requirement: Finds equal lengths equal, however they were given
    visible:
      - {args: [[1, 18], [2, 6]], expect: ["2 ft 6 in", "Length(1, 18)", true, false]}
    hidden:
      - {args: [[4, 11], [4, 11]], expect: ["4 ft 11 in", "Length(4, 11)", true, false]}
      - {args: [[1, 0], [0, 12]], expect: ["1 ft 0 in", "Length(1, 0)", true, false]}
  - requirement: Tells different lengths apart
    hidden:
      - {args: [[2, 5], [5, 2]], expect: ["2 ft 5 in", "Length(2, 5)", false, false]}
inputs:
  first: {each: [{range: [0, 40]}, {range: [0, 40]}]}
  second: {each: [{range: [0, 40]}, {range: [0, 40]}]}
hints:
  - >-
    Which single number is the same for `Length(1, 18)` and `Length(2, 6)`? A method that returns it
    will serve both `__str__` and `__eq__`.
  - >-
    `//` and `%` turn that number back into feet and inches. Leave the attributes alone, because
    `__repr__` needs them as they were.
  - >-
    A tuple has no feet or inches to look at. Let `__eq__` test `isinstance(other, Length)` before
    anything else.
steps:
  - Add a method that returns the whole length in inches.
  - For the text for people, divide that by 12 for the feet, and take the remainder for the inches.
  - For the text for programmers, put the two stored numbers after the name of the class.
  - For equality, check that the other value is a length, and then compare the two totals.
mistakes:
  - file: mistakes/compares-parts.py
    kind: wrong-condition
    hint: >-
      Your class finds `Length(1, 18)` and `Length(2, 6)` unequal. Must both parts match for two
      planks to be equally long?
  - file: mistakes/assumes-a-length.py
    kind: wrong-type
    hint: >-
      Your `__eq__` stops with an `AttributeError`. What is `other` when a length is compared with a
      tuple?
references:
  - https://docs.python.org/3/tutorial/classes.html#inheritance
reflection: >-
  With your `__eq__`, which list methods and operators now treat `Length(1, 0)` and `Length(0, 12)`
  as the same?
