title: Libraries that share their shelves
section: Union-find
pattern: Union-find
difficulty: easy
concepts: [union-find]
prerequisites: [lists]
languages: [python, cpp]
signature: "books_on_offer(books: list[int], deals: list[tuple[int, int]]) -> list[long]"
time_limit: 3
cases:
  - requirement: Adds up the books of all the linked libraries
    visible:
      - {args: [[10, 20, 5, 1], [[0, 1], [2, 3], [0, 2]]], expect: [30, 6, 36]}
    hidden:
      - {args: [[1, 2, 4, 8, 16], [[0, 1], [0, 2], [3, 0], [1, 4]]], expect: [3, 7, 15, 31]}
      - args:
          - [1, 2, 4, 8, 16, 32]
          - [[0, 1], [1, 2], [2, 3], [4, 5], [5, 0]]
        expect: [3, 7, 15, 48, 63]
  - requirement: Counts no library twice
    visible:
      - {args: [[4, 7], [[0, 1], [1, 0]]], expect: [11, 11]}
    hidden:
      - {args: [[1, 2, 4, 0], [[0, 1], [1, 2], [2, 3], [0, 3], [1, 0]]], expect: [3, 7, 7, 7, 7]}
      - {args: [[9], [[0, 0]]], expect: [9]}
  - requirement: Handles no deals, and billions of books
    hidden:
      - {args: [[3, 3], []], expect: []}
      - args:
          - [1000000000, 1000000000, 1000000000]
          - [[0, 1], [2, 1]]
        expect: [2000000000, 3000000000]
  - requirement: Is quick enough for 60,000 deals
    hidden:
      - {made_by: growing_network}
slow: >-
  Your answers are right, but each deal makes you walk over much of a group. Can the total be kept
  in one place, and can the way to that place be kept short?
inputs:
  books: {length: [1, 60000], each: {range: [0, 1000000000]}}
  deals:
    length: [0, 60000]
    each: {each: [{range: [0, len(books) - 1]}, {range: [0, len(books) - 1]}]}
hints:
  - >-
    All the libraries of a linked group offer the same number of books. How many copies of that
    number do you need to keep?
  - >-
    Let one library lead each group, and keep the group's total there. What does a deal do to two
    leaders and their totals?
  - >-
    Find the leaders of `a` and `b` first. Add the totals only if the leaders differ, but report a
    total either way.
steps:
  - Make each library the leader of its own group, with its own books as the total.
  - >-
    For each deal, follow the parents from both libraries to their leaders, shortening the chains on
    the way.
  - If the leaders differ, point one at the other, and add its total to the other's.
  - Note the total of the leader that remains. After the last deal, return the notes.
mistakes:
  - file: mistakes/adds-group-to-itself.py
    kind: counts-duplicates
    hint: >-
      Your total doubles when two libraries that share already sign a deal. How can you tell that a
      deal brings no new books?
  - file: mistakes/moves-one-library.py
    kind: union-find
    hint: >-
      When `a` signs a second deal, its earlier partners get left behind. Whose parent must change
      for a whole group to move?
  - file: mistakes/reads-old-total.py
    kind: wrong-variable
    hint: >-
      You report a total that was right some deals ago. Which library of a group holds the total
      that is up to date?
reflection: >-
  What would you keep at each leader to report the largest single library of the group instead?
