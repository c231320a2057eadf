title: The kiln diary
section: Always tidying up
difficulty: medium
concepts: [context-managers]
prerequisites: [classes, exceptions]
languages: [python]
signature: "work(loads: list[list[str]]) -> list[str]"
cases:
  - requirement: Notes a firing that goes well
    visible:
      - {args: [[[mug, jug]]], expect: [lit, "fired 2"]}
    hidden:
      - {args: [[[]]], expect: [lit, "fired 0"]}
      - {args: [[[mug, mug, vase], [jug]]], expect: [lit, "fired 3", lit, "fired 1"]}
  - requirement: Notes an accident, and goes on to the next firing
    visible:
      - {args: [[[mug, jug], [vase, crack, mug]]], expect: [lit, "fired 2", lit, "lost 1: cracked"]}
    hidden:
      - {args: [[[crack], [jug]]], expect: [lit, "lost 0: cracked", lit, "fired 1"]}
  - requirement: Notes any other exception, and lets it through
    hidden:
      - {args: [[[mug, smoke], [jug]]], expect: [lit, "lost 1: fire", alarm]}
inputs:
  loads: {length: [0, 5], each: {length: [0, 6], each: {one_of: [mug, jug, vase, crack, smoke]}}}
hints:
  - >-
    `firing.add` is called on the value after `as`. Where does that value come from, and which
    object has an `add` method?
  - >-
    `__exit__` is called whether the block went well or not. Which of its parameters tells you
    which, and holds the message?
  - >-
    What `__exit__` returns decides whether the exception is swallowed. `isinstance` can tell you
    whether `error` is a `ValueError`.
steps:
  - >-
    In the method that starts the block, note the lighting in the diary, and return the firing
    itself.
  - In the method that ends it, note the pots as fired if there was no exception.
  - Otherwise note them as lost, with the exception's message.
  - Return true only if the exception is a value error.
mistakes:
  - file: mistakes/enter-returns-nothing.py
    kind: missing-return
    hint: >-
      `firing` is `None` inside the block, so `add` fails. What does your `__enter__` return?
  - file: mistakes/swallows-the-fire.py
    kind: exceptions
    hint: >-
      The kiln is on fire, and the work goes on. For which exceptions does your `__exit__` return
      `True`?
references:
  - https://docs.python.org/3/library/contextlib.html#contextlib.contextmanager
reflection: >-
  If `__exit__` swallowed every exception, what would happen to a misspelt name inside the block?
