title: No such seat
section: Exceptions
difficulty: medium
concepts: [exceptions]
prerequisites: [string-methods, boolean-logic, tuples]
languages: [python]
signature: "try_read_seat(label: str, width: int) -> str"
cases:
  - requirement: Returns the row and the seat
    visible:
      - {args: [C12, 20], expect: "returned (3, 12)"}
    hidden:
      - {args: [A1, 1], expect: "returned (1, 1)"}
      - {args: [F030, 30], expect: "returned (6, 30)"}
  - requirement: Refuses a label that is too short
    hidden:
      - {args: ["", 10], expect: raised too short}
      - {args: [G, 10], expect: raised too short}
  - requirement: Refuses a row that is not there
    visible:
      - {args: [H4, 20], expect: raised no such row}
    hidden:
      - {args: [G99, 20], expect: raised no such row}
      - {args: ["4B", 20], expect: raised no such row}
  - requirement: Refuses anything but digits after the row
    hidden:
      - {args: [D1A, 20], expect: raised not a number}
      - {args: [D-3, 20], expect: raised not a number}
  - requirement: Refuses a seat that is not there
    visible:
      - {args: [B21, 20], expect: raised no such seat}
    hidden:
      - {args: [B0, 20], expect: raised no such seat}
inputs:
  label: {length: [0, 4], alphabet: "ABCDEFGH0123456789-"}
  width: {range: [1, 30]}
hints:
  - >-
    Write one `if` for each message, in the order of the table. Since `raise` ends the function,
    each test can rely on those above it.
  - >-
    Keep the rows in the string `"ABCDEF"`. It can tell you whether a letter is a row, and also
    which one.
  - >-
    Ask `isdigit` about the rest of the label before you call `int`. Otherwise `int` raises an error
    with a message of its own, or accepts a minus sign.
steps:
  - Raise the first error if the label has fewer than two characters.
  - Raise the second if its first character is not among the letters of the rows.
  - Raise the third if the rest is not all digits, and otherwise turn the rest into a number.
  - Raise the fourth if that number is below 1 or above the width.
  - Return one more than the letter's index among the rows, and the number.
mistakes:
  - file: mistakes/returns-the-error.py
    kind: exceptions
    hint: >-
      Your messages are right, but they are returned as if they were seats. Which word sends an
      error to the caller's `except`?
  - file: mistakes/allows-seat-zero.py
    kind: boundary
    hint: You accept `B0`. Which is the lowest seat in a row?
references:
  - https://docs.python.org/3/tutorial/errors.html#raising-exceptions
reflection: Why is it better for `read_seat` to raise its messages than to print them?
