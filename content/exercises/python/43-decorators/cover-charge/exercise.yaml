title: The cover charge
section: Wrapping a function
difficulty: easy
concepts: [decorators]
prerequisites: [closures, parameters]
languages: [python]
signature: "bills(cups: int, bowls: int) -> list[int]"
cases:
  - requirement: Adds the charge to each kind of bill
    visible:
      - {args: [2, 1], expect: [350, 450, 530]}
    hidden:
      - {args: [20, 7], expect: [3050, 2850, 3410]}
  - requirement: Adds nothing to a bill of 0
    visible:
      - {args: [0, 2], expect: [0, 850, 1010]}
    hidden:
      - {args: [1, 0], expect: [200, 0, 0]}
      - {args: [0, 0], expect: [0, 0, 0]}
inputs:
  cups: {range: [0, 20]}
  bowls: {range: [0, 20]}
hints:
  - >-
    `with_cover` is given a function, and never a bill. Where do you put the code that has to run
    each time that `tea` is called?
  - >-
    `soup` is called once with `bread=True`, and `tea` has no such parameter. Which two parameters
    let one wrapper accept both calls?
  - >-
    In the wrapper, call `function(*args, **kwargs)` and keep the result. Return it with the charge
    added, unless it is 0.
steps:
  - Inside the decorator, define a wrapper that accepts any arguments, by position and by name.
  - In the wrapper, pass them all on to the function, and keep the bill that it returns.
  - Return 0 for a bill of 0, and otherwise the bill plus the charge.
  - Return the wrapper from the decorator.
mistakes:
  - file: mistakes/drops-named-arguments.py
    kind: wrong-arguments
    hint: >-
      Your soup costs the same with bread as without. Does `bread=True` get from your wrapper to the
      function?
  - file: mistakes/charges-for-nothing.py
    kind: missing-case
    hint: >-
      You charge 50 pence to someone who had nothing. What should your wrapper look at before it
      adds the charge?
references:
  - https://docs.python.org/3/glossary.html#term-decorator
reflection: >-
  The café starts to sell cake. What has to be written so that its bills get the cover charge too?
