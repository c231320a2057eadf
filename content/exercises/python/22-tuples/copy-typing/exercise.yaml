title: Slips in the typing
section: Tuples and unpacking
difficulty: medium
concepts: [tuples]
prerequisites: [lists, strings]
languages: [python]
signature: "slips(original: str, typed: str) -> list[tuple[int, str, str]]"
cases:
  - requirement: Reports each slip with its position
    visible:
      - {args: [form, from], expect: [[2, "o", "r"], [3, "r", "o"]]}
    hidden:
      - {args: [banana, vanans], expect: [[1, "b", "v"], [6, "a", "s"]]}
      - {args: ["a b", "ab "], expect: [[2, " ", "b"], [3, "b", " "]]}
  - requirement: Reports nothing for a perfect copy
    hidden:
      - {args: ["well done", "well done"], expect: []}
      - {args: ["", ""], expect: []}
  - requirement: Reports characters that are missing
    visible:
      - {args: [cart, car], expect: [[4, "t", "_"]]}
    hidden:
      - {args: [up, ""], expect: [[1, "u", "_"], [2, "p", "_"]]}
  - requirement: Reports characters that are extra
    hidden:
      - {args: [to, door], expect: [[1, "t", "d"], [3, "_", "o"], [4, "_", "r"]]}
inputs:
  original: {length: [0, 30], alphabet: "abcdefghijklmnopqrstuvwxyz "}
  typed: {length: [0, 30], alphabet: "abcdefghijklmnopqrstuvwxyz "}
hints:
  - >-
    Start with two strings of the same length. You need each pair of characters, and a count that
    starts at 1.
  - >-
    `zip("cart", "car")` never reaches the `t`. What could you do to the strings before you pair
    them up?
  - >-
    Add enough `"_"` to the end of each string to make it as long as the longer one. Then a missing
    character is a slip like any other.
steps:
  - Find the length of the longer string.
  - Add underscores to the end of each string until it has that length.
  - Go through the two strings side by side, counting from 1.
  - Where the characters differ, append a tuple of the count and the two characters.
  - Return the list of tuples.
mistakes:
  - file: mistakes/stops-at-shorter.py
    kind: missing-case
    hint: You find no slip when `cart` is typed as `car`. Where does `zip` stop?
  - file: mistakes/positions-from-zero.py
    kind: off-by-one
    hint: Every position is one too low. What number should the first character have?
references:
  - https://docs.python.org/3/library/functions.html#enumerate
reflection: >-
  Someone leaves out one letter near the start of a long text. How many slips do you report, and is
  that fair?
