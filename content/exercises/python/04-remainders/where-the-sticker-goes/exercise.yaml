title: The sticker album
section: Dividing with remainders
difficulty: hard
concepts: [integer-division]
prerequisites: [arithmetic]
languages: [python]
cases:
  - requirement: Finds the page, the row and the column
    visible:
      - {input: "2\n3\n10\n", expect: "Page 2 row 2 column 1\n"}
    hidden:
      - {input: "4\n5\n1\n", expect: "Page 1 row 1 column 1\n"}
      - {input: "7\n4\n999\n", expect: "Page 36 row 5 column 3\n"}
  - requirement: Places a sticker at the end of a row or a page
    visible:
      - {input: "2\n3\n3\n", expect: "Page 1 row 1 column 3\n"}
      - {input: "2\n3\n6\n", expect: "Page 1 row 2 column 3\n"}
    hidden:
      - {input: "3\n3\n27\n", expect: "Page 3 row 3 column 3\n"}
  - requirement: Copes with pages of one row or one column
    hidden:
      - {input: "5\n1\n13\n", expect: "Page 3 row 3 column 1\n"}
      - {input: "1\n4\n7\n", expect: "Page 2 row 1 column 3\n"}
      - {input: "1\n1\n1000\n", expect: "Page 1000 row 1 column 1\n"}
inputs:
  rows: {type: int, range: [1, 10]}
  columns: {type: int, range: [1, 10]}
  sticker: {type: int, range: [1, 1000]}
input_format: "{rows}\n{columns}\n{sticker}\n"
hints:
  - >-
    Find the page first. With 6 stickers to a page, stickers 1 to 6 must all give the same answer.
    Do they, if you use `sticker // 6`?
  - >-
    Count the stickers that come before yours instead. Before sticker 10 there are 9: one full page,
    and 3 more.
  - >-
    The stickers before yours on its own page make some full rows, and some left over. Your page,
    row and column are each one more than a count of what comes before.
steps:
  - Read the three numbers, and work out how many stickers fit on a page.
  - Subtract 1 from the sticker's number, to get how many stickers come before it.
  - >-
    Divide those by the stickers on a page. The whole part is the full pages, and the remainder is
    the earlier stickers on this page.
  - >-
    Divide that remainder by the columns. The whole part is the full rows, and the remainder is the
    earlier stickers in this row.
  - >-
    Add 1 each to the full pages, the full rows and the earlier stickers in the row, and print them
    with their labels.
mistakes:
  - file: mistakes/last-in-row-slips.py
    kind: off-by-one
    hint: >-
      Your program puts sticker 3 in column 0 of the next row. The remainder of 3 divided by 3 is 0.
      What if you divided the number of stickers that come before it?
  - file: mistakes/rows-run-on.py
    kind: missing-step
    hint: >-
      You put sticker 10 in row 4, but a page has only 2 rows. Should the stickers on earlier pages
      count towards its row?
reflection: >-
  How much shorter would your program be if stickers, pages, rows and columns were all counted from
  0?
