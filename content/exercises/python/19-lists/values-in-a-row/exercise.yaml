title: Lists
kind: predict
section: Lists
difficulty: easy
concepts: [lists]
prerequisites: [strings, loops]
languages: [python]
expect: "35 4\n[35, 50]\n5 20\n"
hints:
  - Write out `laps` after the `append`, with each item's index under it.
  - A slice stops before its second number. Which indexes does `1:3` cover?
  - >-
    `laps + [5]` makes a new list. Is `laps` any longer afterwards?
steps:
  - Write the list down, and add to it when you reach the append.
  - Number its items, starting from 0.
  - For the slice, copy the items from the first index up to, but not including, the second.
  - Write the joined list on a line of its own, and read the last item of each list.
mistakes:
  - file: mistakes/counts-from-one.txt
    kind: off-by-one
    hint: You took `laps[1]` to be the first item. Which index does a list start at?
  - file: mistakes/plus-changes-the-list.txt
    kind: lists
    hint: >-
      You gave both lists the same last item. Does `+` change `laps`, as `append` does, or make a
      new list?
references:
  - https://docs.python.org/3/tutorial/introduction.html#lists
reflection: >-
  `laps.append(5)` and `laps + [5]` both put a 5 at the end. When would you want each?
