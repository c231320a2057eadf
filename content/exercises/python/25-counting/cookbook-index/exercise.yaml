title: The index of a cookbook
section: Counting and grouping
difficulty: medium
concepts: [counting]
prerequisites: [dictionaries, parsing, tuples]
languages: [python]
signature: "make_index(pages: list[str]) -> dict[str, list[int]]"
cases:
  - requirement: Lists the pages of each ingredient
    visible:
      - {args: [["egg rice", rice]], expect: {egg: [1], rice: [1, 2]}}
    hidden:
      - {args: [[pea, peanut, "pear pea"]], expect: {pea: [1, 3], peanut: [2], pear: [3]}}
      - {args: [[oil, oil, oil]], expect: {oil: [1, 2, 3]}}
  - requirement: Lists a page only once
    visible:
      - {args: [["salt cod salt"]], expect: {salt: [1], cod: [1]}}
    hidden:
      - {args: [[jam, "jam jam", bun]], expect: {jam: [1, 2], bun: [3]}}
  - requirement: Gives blank pages a number too
    hidden:
      - {args: [["", "  ", " leek  ham"]], expect: {leek: [3], ham: [3]}}
  - requirement: Handles a book with no pages
    hidden:
      - {args: [[]], expect: {}}
inputs:
  pages: {length: [0, 20], each: {length: [0, 40], alphabet: "abcdefghijklmnopqrstuvwxyz      "}}
hints:
  - You need each page together with its number, and then each ingredient on that page.
  - Every ingredient needs a list of its own, made the first time that you meet it.
  - >-
    Before you append the page's number to an ingredient's list, ask whether it is there already.
    The pages come in order, so the list does too.
steps:
  - Start an empty dictionary, and go through the pages, counting from 1.
  - Split each page into ingredients.
  - Fetch each ingredient's list, storing an empty one first if it has none.
  - Append the page's number unless it is in that list already.
  - Return the dictionary.
mistakes:
  - file: mistakes/page-listed-twice.py
    kind: counts-duplicates
    hint: Your index says `[1, 1]` for the salt. What should you check before you append a page?
  - file: mistakes/lists-never-stored.py
    kind: dropped-result
    hint: >-
      Your index is empty. When `get` gives you a new list for a missing key, does the dictionary
      keep it?
references:
  - https://docs.python.org/3/library/stdtypes.html#dict.setdefault
reflection: >-
  Why is it enough to look at the last number in an ingredient's list, and not the whole list?
