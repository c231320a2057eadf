title: The longest throws
section: Sorting
difficulty: easy
concepts: [sorting]
prerequisites: [lists, parameters]
languages: [python]
signature: "best_throws(throws: list[int], count: int) -> list[int]"
cases:
  - requirement: Gives the longest throws, longest first
    visible:
      - {args: [[41, 58, 36, 52], 2], expect: [58, 52]}
    hidden:
      - {args: [[9, 10, 70, 8], 3], expect: [70, 10, 9]}
  - requirement: Gives equal throws a place each
    hidden:
      - {args: [[50, 62, 62, 50], 3], expect: [62, 62, 50]}
  - requirement: Gives all of them when there are too few
    visible:
      - {args: [[30, 45], 5], expect: [45, 30]}
    hidden:
      - {args: [[], 3], expect: []}
  - requirement: Gives none when none is asked for
    hidden:
      - {args: [[20, 25], 0], expect: []}
inputs:
  throws: {length: [0, 50], each: {range: [1, 99]}}
  count: {range: [0, 10]}
hints:
  - If the throws stood in order, longest first, where would the best ones be?
  - >-
    `sorted` puts the shortest throw first unless you tell it otherwise.
  - Slice the first `count` items from the sorted list. A slice does not mind if there are fewer.
steps:
  - Sort the throws from greatest to least.
  - Take a slice from the start, as long as the count.
  - Return that slice.
mistakes:
  - file: mistakes/keeps-result-of-sort.py
    kind: none
    hint: You are slicing `None`. What does the method `sort` return, and what does `sorted` return?
  - file: mistakes/slices-before-sorting.py
    kind: wrong-order
    hint: You sort only the first few throws. What if the best one came last?
references:
  - https://docs.python.org/3/howto/sorting.html
reflection: >-
  The caller still wants the throws in the order in which they were made. Does your function leave
  them so?
