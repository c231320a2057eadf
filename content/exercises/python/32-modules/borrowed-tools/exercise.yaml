title: Modules
kind: predict
section: Modules
difficulty: easy
concepts: [modules]
prerequisites: [counting, aliasing, functions]
languages: [python]
expect: "3 2\n2 0 4\nant cod 1\n"
hints:
  - >-
    `9 / 4` is 2.25. Which whole number is just above that, and which just below?
  - Write `letters` out as a dictionary. Asking a `Counter` for a missing key does not add it.
  - Draw the queue from left to right. Which end does `append` use, and which end does each pop use?
steps:
  - Work out the division, and round it once upwards and once downwards.
  - Make a table of each different letter and how often it occurs. Its length is its number of rows.
  - Draw the queue, and change your drawing for each call, from left to right.
  - Count what is left in the queue after both pops.
mistakes:
  - file: mistakes/ceil-to-nearest.txt
    kind: rounding
    hint: >-
      You rounded 2.25 to 2 both times. Does `ceil` go to the nearest whole number, or always up?
  - file: mistakes/length-counts-repeats.txt
    kind: counts-duplicates
    hint: >-
      You have 6 for `len(letters)`. A `Counter` is a dictionary. How many keys does this one have?
references:
  - https://docs.python.org/3/tutorial/modules.html
  - https://docs.python.org/3/library/collections.html
reflection: Which lines of your own would you have needed, to build `letters` without `Counter`?
