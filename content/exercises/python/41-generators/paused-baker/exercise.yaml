title: Values one at a time
kind: predict
section: Values one at a time
difficulty: easy
concepts: [generators]
prerequisites: [loops, exceptions]
languages: [python]
expect: "shop open\noven on\n1\n5 0\n"
hints:
  - Does any line of `bake` run at `trays = bake()`?
  - Keep a finger on the line where `bake` is paused. Where is it after `next(trays)`?
  - Each `sum` takes what is left, starting from your finger. The sum of no values is 0.
steps:
  - When the generator is made, put a mark before its first line, and run none of it.
  - Whenever a value is wanted, run from the mark to the next yield, and move the mark there.
  - For a sum, keep taking values until the function ends.
  - Write down the printed lines in the order in which they happen.
mistakes:
  - file: mistakes/runs-at-once.txt
    kind: wrong-order
    hint: >-
      You have `oven on` first. Does a generator start when it is made, or when its first value is
      wanted?
  - file: mistakes/starts-afresh.txt
    kind: generators
    hint: >-
      You let each `sum` start from the beginning. Can `trays` hand out a value for a second time?
references:
  - https://docs.python.org/3/tutorial/classes.html#generators
reflection: What would you change so that both sums were 6?
