title: Piles of books
section: Recursion and nodes
pattern: Divide and conquer
difficulty: easy
concepts: [recursion]
prerequisites: [conditions]
signature: "count_piles(books: int, limit: int) -> int"
rubric:
  - must_use: recursion
  - must_not_use: loop
cases:
  - requirement: Leaves a pile alone if it can be carried
    visible:
      - {args: [2, 5], expect: 1}
    hidden:
      - {args: [5, 5], expect: 1}
  - requirement: Splits again until every pile can be carried
    visible:
      - {args: [16, 5], expect: 4}
    hidden:
      - {args: [6, 5], expect: 2}
      - {args: [4096, 3], expect: 2048}
  - requirement: Keeps the odd book when the halves differ
    visible:
      - {args: [13, 3], expect: 5}
    hidden:
      - {args: [9, 4], expect: 3}
      - {args: [1001, 125], expect: 9}
inputs:
  books: {range: [1, 5000]}
  limit: {range: [1, 200]}
hints:
  - For which piles do you know the answer at once, without any splitting?
  - Suppose that someone tells you how many piles 6 books end up as, and how many 7 do. What is the answer for 13?
  - After the base case, work out the sizes of the two halves, and check that they add up to `books`. Your own function can tell you what becomes of each.
steps:
  - If the pile has no more books than the limit, it stays as one pile, so return 1.
  - Otherwise work out the size of one half, rounded down.
  - The other half is all the books that remain, so that none goes missing from an odd pile.
  - Have this same function count the piles that each half ends up as, with the same limit.
  - Return the sum of those two counts, with nothing added for the pile that was split.
mistakes:
  - file: mistakes/loses-the-odd-book.py
    kind: integer-division
    hint: A book goes missing when a pile is odd. What are your two halves of 13, and what do they add up to?
  - file: mistakes/splits-at-the-limit.py
    kind: off-by-one
    hint: Does a pile of exactly `limit` books need to be split? See what your base case says for 5 books and a limit of 5.
  - file: mistakes/counts-split-piles-too.py
    kind: counts-duplicates
    hint: You count a pile as well as the two that it becomes. Split 6 books once. How many piles are on the table?
references:
  - https://docs.python.org/3/tutorial/controlflow.html#defining-functions
  - https://en.cppreference.com/w/c/language/functions
reflection: Why must your function stop for every pile? What would happen with a limit of 0?
