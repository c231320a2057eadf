title: Sorting in sections
section: Monotonic stack
pattern: Monotonic stack
difficulty: medium
concepts: [monotonic-stack]
prerequisites: [stacks, tuples]
languages: [python, cpp]
signature: "section_sizes(books: list[int]) -> list[int]"
cases:
  - requirement: Makes as many sections as possible
    visible:
      - {args: [[20, 10, 30, 60, 40, 50]], expect: [2, 1, 3]}
    hidden:
      - {args: [[1, 2, 3]], expect: [1, 1, 1]}
      - {args: [[9, 1, 2, 3]], expect: [4]}
  - requirement: Lets a late book join earlier sections together
    visible:
      - {args: [[1, 4, 5, 6, 2]], expect: [1, 4]}
    hidden:
      - {args: [[3, 2, 5, 4, 1]], expect: [5]}
      - {args: [[2, 8, 1, 5, 9]], expect: [4, 1]}
  - requirement: Handles equal numbers
    visible:
      - {args: [[5, 3, 5, 5]], expect: [2, 1, 1]}
    hidden:
      - {args: [[2, 4, 2, 4, 2]], expect: [1, 4]}
  - requirement: Handles one book or none
    hidden:
      - {args: [[7]], expect: [1]}
      - {args: [[]], expect: []}
  - requirement: Is quick enough for 100,000 books
    hidden:
      - {made_by: nearly_sorted}
slow: >-
  Your answers are right, but for each possible cut you look over much of the shelf. If you had the
  best sections for the books so far, which of them could one more book disturb?
inputs:
  books: {length: [0, 100000], each: {range: [1, 1000000]}}
hints:
  - >-
    A cut is allowed where no book on its left has a higher number than a book on its right. Suppose
    that you have the sections for the books so far, and one more arrives.
  - >-
    The new book must share a section with every earlier book that has a higher number. Which one
    number of a section tells you whether it holds such a book?
  - >-
    Keep the highest number and the size of each section. Merge the new book with the last section
    for as long as that one has a higher number, and keep the highest of all that you merged.
steps:
  - Keep a stack of sections, each with its highest number and its size.
  - Start a section of size 1 for each new book.
  - >-
    While the top section has a higher number than this book, pop it, add its size to the new
    section, and keep the higher of their highest numbers.
  - Push the new section.
  - At the end, return the sizes from the bottom of the stack to the top.
mistakes:
  - file: mistakes/forgets-highest.py
    kind: wrong-variable
    hint: >-
      You cut `[9, 1, 2, 3]` after the 1. When the 9 and the 1 have merged, which number must stand
      for their section?
  - file: mistakes/merges-equals.py
    kind: boundary
    hint: >-
      You put books with equal numbers in one section when they could be apart. Does a 5 have to get
      past another 5?
  - file: mistakes/merges-once.py
    kind: monotonic-stack
    hint: >-
      In `[1, 4, 5, 6, 2]` your 2 only gets past the 6. How many sections can one book pull
      together?
reflection: >-
  How could the highest number before each cut and the lowest after it solve this without a stack?
