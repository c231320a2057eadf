title: When the rent is due
section: Working with dates
difficulty: hard
concepts: [dates]
prerequisites: [integer-division, loops]
languages: [python]
signature: "rent_days(first: str, count: int) -> list[str]"
cases:
  - requirement: Gives one payment a month, from one year into the next
    hidden:
      - {args: ["2025-11-12", 3], expect: ["2025-11-12", "2025-12-12", "2026-01-12"]}
      - {args: ["2025-04-09", 0], expect: []}
  - requirement: Uses the last day of a short month
    visible:
      - {args: ["2025-01-31", 3], expect: ["2025-01-31", "2025-02-28", "2025-03-31"]}
    hidden:
      - {args: ["2024-01-30", 2], expect: ["2024-01-30", "2024-02-29"]}
      - args: ["2024-10-31", 15]
        expect:
          ["2024-10-31", "2024-11-29", "2024-12-31", "2025-01-31", "2025-02-28", "2025-03-31",
           "2025-04-30", "2025-05-30", "2025-06-30", "2025-07-31", "2025-08-29", "2025-09-30",
           "2025-10-31", "2025-11-28", "2025-12-31"]
  - requirement: Moves a payment from the weekend to the Friday before
    visible:
      - {args: ["2025-05-15", 3], expect: ["2025-05-15", "2025-06-13", "2025-07-15"]}
    hidden:
      - {args: ["2025-02-01", 3], expect: ["2025-01-31", "2025-02-28", "2025-04-01"]}
      - {args: ["2026-01-30", 2], expect: ["2026-01-30", "2026-02-27"]}
inputs:
  first:
    one_of:
      ["2025-11-12", "2025-04-09", "2025-01-31", "2024-01-30", "2024-10-31", "2025-05-15",
       "2025-02-01", "2026-01-30"]
  count: {range: [0, 36]}
hints:
  - >-
    No `timedelta` is a month long. Keep a year and a month as plain numbers, and step those. What
    follows month 12?
  - >-
    Every month has a day 1. How can the first of this month and the first of the next tell you how
    long this month is?
  - >-
    Build each payment afresh from the year, the month and the smaller of `first`'s day and the
    month's length. Then step back while it is a weekend, without touching your year and month.
steps:
  - Read the first date, and keep its year and month in variables of their own.
  - >-
    Write a helper that gives the year and month after a given one, and another that uses it to find
    a month's length.
  - >-
    For each payment, make a date from the year, the month, and the smaller of the first date's day
    and the month's length.
  - While that date is a Saturday or a Sunday, go back one day. Then add its ISO text to the list.
  - Move the year and month on by one month, and return the list after the last payment.
mistakes:
  - file: mistakes/day-drifts.py
    kind: overwritten-value
    hint: >-
      Once a payment has moved to an earlier day, your later ones stay there. Which date should each
      month take its day from?
  - file: mistakes/saturday-stays.py
    kind: off-by-one
    hint: A payment of yours falls on a Saturday. If Monday is 0, which numbers are the weekend?
references:
  - https://docs.python.org/3/library/datetime.html
reflection: >-
  Where in your code would a rule for public holidays go, and what if the day before a holiday is a
  Sunday?
