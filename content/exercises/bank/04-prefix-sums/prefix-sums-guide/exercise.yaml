title: Prefix sums
kind: predict
section: Prefix sums
pattern: Prefix sums
difficulty: easy
concepts: [prefix-sums]
prerequisites: [lists, accumulators]
languages: [python]
expect: "5\n7\n5\n"
hints:
  - Write out all of `before`, with the position under each entry.
  - What is in `before` when the loop starts, and at which position does the first total land?
  - >-
    `before[2]` is the sum of the first two takings. Is `takings[2]` one of them?
steps:
  - Start the table with the entry that it has before the loop.
  - For each amount, add it to the last entry and write the result at the end.
  - Number the entries from 0, and read off those that each printed line asks for.
mistakes:
  - file: mistakes/forgets-leading-zero.txt
    kind: off-by-one
    hint: Your table starts with 4. What did `before` hold before the first `append`?
  - file: mistakes/includes-both-ends.txt
    kind: prefix-sums
    hint: >-
      You read `before[3] - before[1]` as the takings at positions 1, 2 and 3. Which two numbers
      does it subtract?
references:
  - https://docs.python.org/3/library/itertools.html#itertools.accumulate
reflection: >-
  Which two entries would you subtract to get the takings at positions 1 to 3, both included?
