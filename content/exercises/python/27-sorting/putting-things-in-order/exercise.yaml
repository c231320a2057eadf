title: Sorting
kind: predict
section: Sorting
difficulty: easy
concepts: [sorting]
prerequisites: [lists, tuples, parameters]
languages: [python]
expect: "10 8 9\n9 10 8\n10 9 8\n10\n"
hints:
  - Strings are compared by their first characters first. Which comes earlier, `"1"` or `"8"`?
  - One of `sorted` and `sort` changes `sizes`, and the other leaves it alone. Which is which?
  - >-
    Write each size's key under it, and put the keys in order from least to greatest. The sizes
    follow their keys.
steps:
  - For a sort with no key, compare the strings character by character.
  - After each line, note whether the list itself has changed.
  - Where there is a key, work it out for every item, and order the items by those values.
  - For max, find the greatest key, and write down the item that it belongs to.
mistakes:
  - file: mistakes/sorts-as-numbers.txt
    kind: number-as-text
    hint: Your first line is in number order. The sizes are in quotes. How are strings compared?
  - file: mistakes/sorted-changes-list.txt
    kind: sorting
    hint: Your first two lines are the same. Does `sorted` change the list that it is given?
references:
  - https://docs.python.org/3/howto/sorting.html
reflection: What would `max(sizes)` give without a key, and why?
