title: A child's ticket
section: Building on a class
difficulty: easy
concepts: [inheritance]
prerequisites: [classes, integer-division]
languages: [python]
signature: "print_tickets(zones: int) -> list[str]"
rubric:
  - must_call: [super]
    text: Gets the ordinary price through `super()`
cases:
  - requirement: Charges a child half, in whole pence
    visible:
      - {args: [2], expect: ["2-zone ticket: 230p", "2-zone ticket: 115p", "345p"]}
    hidden:
      - {args: [1], expect: ["1-zone ticket: 175p", "1-zone ticket: 87p", "262p"]}
      - {args: [3], expect: ["3-zone ticket: 285p", "3-zone ticket: 142p", "427p"]}
      - {args: [5], expect: ["5-zone ticket: 395p", "5-zone ticket: 197p", "592p"]}
  - requirement: Never charges a child more than 200
    visible:
      - {args: [8], expect: ["8-zone ticket: 560p", "8-zone ticket: 200p", "760p"]}
    hidden:
      - {args: [6], expect: ["6-zone ticket: 450p", "6-zone ticket: 200p", "650p"]}
inputs:
  zones: {range: [1, 9]}
hints:
  - >-
    Run the starter: `ChildTicket` works already, at the full price. Which one method has to differ?
  - >-
    `__str__` calls `self.price()`, so it will show a child's price without being changed. How can
    your `price` get the ordinary one?
  - Override `price`. Halve `super().price()` with `//`, and return the smaller of that and 200.
steps:
  - Give the subclass a method with the same name as the one that works out the price.
  - In it, get the ordinary price from the base class.
  - Halve it, dropping any fraction.
  - Return that or the limit, whichever is smaller.
mistakes:
  - file: mistakes/keeps-half-pence.py
    kind: integer-division
    hint: Your ticket shows a price such as `115.0p`. Which division gives a whole number?
  - file: mistakes/no-limit.py
    kind: missing-case
    hint: On a long trip your child pays more than 200. Where does your method apply the limit?
references:
  - https://docs.python.org/3/tutorial/classes.html#inheritance
reflection: You wrote no `__str__`, and yet the text on the ticket changed. How?
