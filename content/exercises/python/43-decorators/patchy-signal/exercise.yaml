title: A patchy signal
section: Wrapping a function
difficulty: hard
concepts: [decorators]
prerequisites: [closures, exceptions]
languages: [python]
signature: "send_all(tries: int, signal: str, messages: int) -> list[str]"
cases:
  - requirement: Tries again until the message is sent
    visible:
      - {args: [3, "xx.", 1], expect: ["sent 1 to base on try 3"]}
    hidden:
      - {args: [5, "", 1], expect: ["sent 1 to base on try 1"]}
      - {args: [5, "x.x", 1], expect: ["sent 1 to base on try 2"]}
  - requirement: Passes on the last `ConnectionError` when the tries run out
    visible:
      - {args: [2, "xx.", 2], expect: ["no signal on try 2", "sent 2 to base on try 3"]}
    hidden:
      - {args: [1, "x", 1], expect: ["no signal on try 1"]}
      - {args: [5, xxxxx, 1], expect: ["no signal on try 5"]}
  - requirement: Lets any other exception through at once
    visible:
      - {args: [3, "x!", 1], expect: ["refused on try 2"]}
    hidden:
      - {args: [4, "!", 2], expect: ["refused on try 1", "sent 2 to base on try 2"]}
  - requirement: Gives each call the full number of tries
    hidden:
      - args: [3, "xx.xx.xxx", 4]
        expect:
          - "sent 1 to base on try 3"
          - "sent 2 to base on try 6"
          - "no signal on try 9"
          - "sent 4 to base on try 10"
inputs:
  tries: {range: [1, 5]}
  signal: {length: [0, 20], alphabet: ".x!"}
  messages: {range: [1, 4]}
hints:
  - >-
    `retry(3)` is called before there is any function to wrap. Which of your three layers gets
    `tries`, which the function, and which the message?
  - >-
    In the innermost layer, put a `try` inside a loop. A `return` in the `try` ends the loop too.
    Which one kind of exception should you catch?
  - >-
    Count the tries with the loop's own variable, so that each call starts afresh. On the last one,
    a `raise` with nothing after it sends on the exception that you caught.
steps:
  - >-
    Let the outer function return a decorator, and the decorator a wrapper that accepts any
    arguments.
  - In the wrapper, count from 1 up to the number of tries.
  - On each round, try to call the function and return its result.
  - >-
    Catch only a connection error. Raise it again if this was the last try, and otherwise let the
    loop go on.
mistakes:
  - file: mistakes/swallows-last-error.py
    kind: exceptions
    hint: >-
      When every try fails, your function returns `None` as if all were well. What should happen to
      the last `ConnectionError`?
  - file: mistakes/retries-everything.py
    kind: wrong-condition
    hint: >-
      You try again after a message was refused with a `ValueError`. Which exceptions does your
      `except` catch?
  - file: mistakes/one-try-too-many.py
    kind: off-by-one
    hint: With `tries` at 2, you call the function three times. Does the first call count as a try?
references:
  - https://docs.python.org/3/glossary.html#term-decorator
reflection: >-
  Suppose that a message got through, and only the reply was lost. What would trying again do then?
