title: Takings day by day
section: Grids
difficulty: easy
concepts: [grids]
prerequisites: [lists, nested-loops]
languages: [python]
signature: "daily_totals(takings: list[list[int]]) -> list[int]"
cases:
  - requirement: Adds up each day
    visible:
      - {args: [[[10, 20], [1, 2]]], expect: [11, 22]}
    hidden:
      - {args: [[[0, 5, 0], [0, 7, 500], [0, 1, 3]]], expect: [0, 13, 503]}
  - requirement: Handles different numbers of stalls and days
    visible:
      - {args: [[[5, 0, 8], [2, 4, 1]]], expect: [7, 4, 9]}
    hidden:
      - {args: [[[1, 2], [3, 4], [5, 6]]], expect: [9, 12]}
  - requirement: Handles one stall, or one day
    hidden:
      - {args: [[[9, 8, 7, 6]]], expect: [9, 8, 7, 6]}
      - {args: [[[30], [12]]], expect: [42]}
inputs:
  takings: {length: [1, 10], same_length: true, each: {length: [1, 7], each: {range: [0, 500]}}}
hints:
  - The answer has one number for each day. Is that `len(takings)` or `len(takings[0])`?
  - For day 0 you need item 0 of every stall's row. Write the loop that adds those up.
  - Put that loop inside one over the days, and start the total again from 0 for each day.
steps:
  - Start an empty list, and go through the column indexes.
  - For each column, start a total at 0.
  - Add the cell in that column from every row.
  - Append the total, and return the list after the last column.
mistakes:
  - file: mistakes/totals-of-stalls.py
    kind: grids
    hint: You return a total for each stall. Which cells belong to the first day?
  - file: mistakes/total-carries-over.py
    kind: start-value
    hint: >-
      The first day is right, but each later one includes the days before. When does your total go
      back to 0?
reflection: Could the loop over the stalls be the outer one? What would `totals` have to start as?
