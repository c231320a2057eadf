title: Overdue loans
section: Tables in CSV files
difficulty: medium
concepts: [csv]
prerequisites: [dictionaries, sorting]
languages: [python]
signature: "overdue(filename: str, allowed: int) -> list[str]"
rubric:
  - must_import: [csv]
    text: Uses the `csv` module
cases:
  - requirement: Lists the loans that are out for too long
    visible:
      - {args: [town.csv, 14], expect: [Tides, "Mud, Moss and Me"]}
    hidden:
      - {args: [town.csv, 13], expect: [Tides, "Mud, Moss and Me", Owls]}
  - requirement: Finds the columns wherever they stand
    hidden:
      - {args: [school.csv, 50], expect: ['The "Lost" Sock']}
  - requirement: Puts the longest loan first, and equal ones in the order of the file
    visible:
      - {args: [school.csv, 5], expect: ['The "Lost" Sock', Ants, Volcanoes]}
    hidden:
      - {args: [van.csv, 10], expect: [Soup, Soup, Bread, "Cafés"]}
  - requirement: Returns no titles when nothing is overdue
    hidden:
      - {args: [town.csv, 30], expect: []}
      - {args: [new.csv, 0], expect: []}
inputs:
  filename: {one_of: [town.csv, school.csv, van.csv, new.csv]}
  allowed: {range: [0, 100]}
hints:
  - >-
    In `school.csv` the title is the last column, and in `town.csv` the first. Which reader lets you
    ask for it by name?
  - >-
    You return only titles, but you sort by days. Keep the whole row of each overdue loan until the
    sorting is done.
  - >-
    As text, `"9"` is greater than `"100"`. Turn `days` into a number both where you compare it with
    `allowed` and in your sorting key.
steps:
  - Open the file, and read its rows as dictionaries.
  - Keep the rows that are not returned and whose days, as a number, are more than those allowed.
  - Sort the kept rows by their days as a number, the greatest first.
  - Return a list of just their titles.
mistakes:
  - file: mistakes/sorts-days-as-text.py
    kind: number-as-text
    hint: A loan of 9 days comes before one of 100. What kind of value are you sorting by?
  - file: mistakes/includes-last-day.py
    kind: boundary
    hint: You list a loan whose days equal `allowed`. Is it overdue yet?
references:
  - https://docs.python.org/3/library/csv.html
reflection: >-
  What would your function do if a branch spelt one column `Days`? What would you like it to do?
