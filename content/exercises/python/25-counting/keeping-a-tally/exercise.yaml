title: Counting and grouping
kind: predict
section: Counting and grouping
difficulty: easy
concepts: [counting]
prerequisites: [dictionaries, accumulators]
languages: [python]
expect: "3 2\n2 3\n"
hints:
  - Draw both dictionaries, and update them for one word at a time. What are the keys of `groups`?
  - When `fig` comes round again, the key 3 is there already. Does `setdefault` replace its list?
  - A key occurs only once in a dictionary. Is the same true of a word in a list?
steps:
  - Draw an empty table for each dictionary.
  - For each word, add 1 to its count, starting from 0 if it is new.
  - >-
    Find the row for the word's length, adding one with an empty list only if there is none, and
    append the word.
  - Count a dictionary's rows for its length, and a list's items for its length.
mistakes:
  - file: mistakes/list-starts-again.txt
    kind: overwritten-value
    hint: >-
      Your list under 3 has one word. Does `setdefault` store the empty list every time, or only
      when the key is missing?
  - file: mistakes/list-drops-repeats.txt
    kind: counts-duplicates
    hint: Your list under 3 holds `fig` only once. Does `append` check what is in the list already?
references:
  - https://docs.python.org/3/library/stdtypes.html#dict.setdefault
reflection: >-
  If you kept only `groups`, could you still work out `counts`? Could you go the other way?
