title: Always tidying up
kind: predict
section: Always tidying up
difficulty: easy
concepts: [context-managers]
prerequisites: [generators, decorators, exceptions]
languages: [python]
expect: "digging\nshed locked\nrain\n"
hints:
  - While `digging` is printed, both generators are paused. At which lines?
  - >-
    The exception leaves the inner block first, and is raised at the `yield` of `shed`. Does
    `finally` stop it?
  - >-
    If it goes on, it is raised at the `yield` of `gate`. What happens to the line after a line that
    raises?
steps:
  - Run each context manager as far as its yield, the outer one first, and then run the block.
  - >-
    Carry the exception to the yield of the inner one, and run only what still runs after an
    exception.
  - Unless something has caught it, do the same for the outer one.
  - Follow it on to the code that catches it.
mistakes:
  - file: mistakes/always-tidies.txt
    kind: context-managers
    hint: >-
      You have shut the gate. The exception is raised at the `yield` in `gate`. Is there anything
      there to make the next line run?
  - file: mistakes/finally-catches.txt
    kind: exceptions
    hint: >-
      You carry on as if the rain had stopped in `shed`. Does `finally` catch an exception, or only
      run on its way out?
references:
  - https://docs.python.org/3/library/contextlib.html#contextlib.contextmanager
reflection: How would you mend `gate`, and where would its line then come in the output?
