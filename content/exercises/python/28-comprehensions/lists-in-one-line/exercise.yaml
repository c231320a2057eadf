title: Comprehensions
kind: predict
section: Comprehensions
difficulty: easy
concepts: [comprehensions]
prerequisites: [lists, sets, dictionaries]
languages: [python]
expect: "[14, 18]\n2\nFalse True\n"
hints:
  - Write the second line out as a loop with an `if` and an `append`. Which loads pass the test?
  - Work out `load % 2` for all four loads. What do the curly brackets do with repeats?
  - On the last line, `any` and `all` go through different lists. Has `loads` changed?
steps:
  - For each comprehension, list the items that its loop goes through.
  - Cross out those that fail the test at the end, if there is one.
  - Work out the value at the front for each item that is left. In a set, keep each value once.
  - For any, look for one true answer. For all, look for one false answer.
mistakes:
  - file: mistakes/tests-the-doubled.txt
    kind: wrong-order
    hint: Your list has an 8. Does `load > 4` look at the load, or at twice the load?
  - file: mistakes/set-keeps-repeats.txt
    kind: counts-duplicates
    hint: You count four remainders. They go into a set. How many different ones are there?
references:
  - https://docs.python.org/3/tutorial/datastructures.html#list-comprehensions
reflection: How would you ask whether no load is over 10, once with `any` and once with `all`?
