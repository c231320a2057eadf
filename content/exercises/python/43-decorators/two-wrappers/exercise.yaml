title: Wrapping a function
kind: predict
section: Wrapping a function
difficulty: easy
concepts: [decorators]
prerequisites: [closures, parameters]
languages: [python]
expect: "wrapping\nopen\n22 42\n"
hints:
  - Write the two `@` lines as one assignment to `price`. Which call is on the inside?
  - >-
    `print("wrapping")` is in the decorator, and not in the function that it returns. How often is
    `doubled` itself called, and when?
  - >-
    For `price(1)`, start with what the undecorated function returns, and work outwards through the
    wrappers.
steps:
  - Apply the decorators as soon as the function is defined, starting with the one nearest to it.
  - Note anything that is printed while they are applied.
  - For each call, work out the plain function's result.
  - Pass that through the inner wrapper, and then through the outer one.
mistakes:
  - file: mistakes/top-wraps-first.txt
    kind: wrong-order
    hint: >-
      You double the price and then add the tip. Which decorator is nearer to the `def`, and so gets
      the plain function?
  - file: mistakes/wraps-at-each-call.txt
    kind: decorators
    hint: >-
      You print `wrapping` at each call of `price`. Does a call run `doubled` again, or only the
      function that it returned?
references:
  - https://docs.python.org/3/glossary.html#term-decorator
reflection: What would the program print if the two `@` lines were swapped?
