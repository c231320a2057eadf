title: Defaults and keyword arguments
kind: predict
section: Defaults and keyword arguments
difficulty: easy
concepts: [parameters]
prerequisites: [functions, conditions]
languages: [python]
expect: "14\n34\n13\n10\n"
hints:
  - For each call, write down `price`, `count` and `postage` before you read the body of `cost`.
  - The second and third calls both hand over a 3. Does it land in the same parameter?
  - In the last call `postage` is 0. Is 0 the same thing as `None`?
steps:
  - Make a table with a row for each call and a column for each parameter.
  - Fill in the unnamed arguments from the left, and the named ones in their own columns.
  - Put the default in every space that is still empty.
  - Follow the body once for each row, and write down what it returns.
mistakes:
  - file: mistakes/ignores-the-name.txt
    kind: wrong-arguments
    hint: >-
      Your second and third lines are the same. The third call names its argument. Which parameter
      gets the 3, and what does `count` stay as?
  - file: mistakes/zero-as-none.txt
    kind: none
    hint: >-
      You added the usual postage to the last order. That call gives `postage` a value. Is `postage
      is None` true there?
references:
  - https://docs.python.org/3/tutorial/controlflow.html#default-argument-values
reflection: >-
  `cost(10, 1, 3)` and `cost(10, postage=3)` do the same. Which would you rather meet in someone
  else's program, and why?
