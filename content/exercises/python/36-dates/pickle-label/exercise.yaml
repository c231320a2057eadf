title: The label on the pickle jar
section: Working with dates
difficulty: easy
concepts: [dates]
prerequisites: [strings, functions]
languages: [python]
signature: "last_day(made: str, keeps: int) -> str"
cases:
  - requirement: Counts the day of making as the first
    visible:
      - {args: ["2025-06-10", 3], expect: "2025-06-12"}
    hidden:
      - {args: ["2025-03-04", 1], expect: "2025-03-04"}
  - requirement: Goes on into later months and years
    visible:
      - {args: ["2025-06-25", 14], expect: "2025-07-08"}
    hidden:
      - {args: ["2025-12-31", 2], expect: "2026-01-01"}
      - {args: ["2021-09-15", 1000], expect: "2024-06-10"}
  - requirement: Knows which years have a 29 February
    hidden:
      - {args: ["2024-02-27", 3], expect: "2024-02-29"}
      - {args: ["2023-02-27", 3], expect: "2023-03-01"}
inputs:
  made:
    one_of:
      ["2025-06-10", "2025-03-04", "2025-06-25", "2025-12-31", "2021-09-15", "2024-02-27",
       "2023-02-27"]
  keeps: {range: [1, 1000]}
hints:
  - >-
    `made` is text, and you cannot add days to text. What do you turn it into first?
  - >-
    A pickle made on the 10th that keeps for 3 days is good on the 10th, 11th and 12th. How many
    days after `made` is that last one?
  - Add a `timedelta` of one day fewer than `keeps`, and turn the result back into ISO text.
steps:
  - Turn the text into a date.
  - Work out how many days after it the last good day is, given that it is itself the first.
  - Add that length of time to the date.
  - Return the new date as ISO text.
mistakes:
  - file: mistakes/one-day-late.py
    kind: off-by-one
    hint: Your label is one day late. If a pickle keeps for only 1 day, which day is that?
  - file: mistakes/returns-a-date.py
    kind: wrong-type
    hint: You return a date, but the label needs text. Which method writes a date in ISO format?
references:
  - https://docs.python.org/3/library/datetime.html
reflection: Which facts about the calendar would you have needed to write this without `datetime`?
