title: A box of receipts
section: Working with dates
difficulty: medium
concepts: [dates]
prerequisites: [exceptions, sorting]
languages: [python]
signature: "tidy_dates(written: list[str]) -> list[str]"
cases:
  - requirement: Writes the dates out, the earliest first
    visible:
      - {args: [["03/02/2025", "31/01/2025"]], expect: ["Fri 31 Jan 2025", "Mon 03 Feb 2025"]}
    hidden:
      - args: [["02/01/2026", "30/12/2025", "15/08/2024"]]
        expect: ["Thu 15 Aug 2024", "Tue 30 Dec 2025", "Fri 02 Jan 2026"]
  - requirement: Leaves out the slips
    visible:
      - {args: [["31/04/2025", "1/5/2025", torn]], expect: ["Thu 01 May 2025"]}
    hidden:
      - {args: [["29/02/2025", "29/02/2024"]], expect: ["Thu 29 Feb 2024"]}
      - {args: [["2025-03-04", "01/13/2025", ""]], expect: []}
  - requirement: Lists each date once
    hidden:
      - {args: [["1/5/2025", "01/05/2025", "1/5/2025"]], expect: ["Thu 01 May 2025"]}
  - requirement: Returns no dates for an empty box
    hidden:
      - {args: [[]], expect: []}
inputs:
  written:
    length: [0, 20]
    each:
      one_of:
        ["03/02/2025", "31/01/2025", "02/01/2026", "30/12/2025", "15/08/2024", "31/04/2025",
         "1/5/2025", torn, "29/02/2025", "29/02/2024", "2025-03-04", "01/13/2025", "", "01/05/2025"]
hints:
  - You need not know how long April is. What does `strptime` do with `31/04/2025`, or with `torn`?
  - >-
    `1/5/2025` and `01/05/2025` are different strings. At which point in your function do they
    become equal?
  - >-
    Collect real dates in a set and sort those. Use `strftime` only at the very end, since `Fri` and
    `Mon` would sort by their letters.
steps:
  - Start an empty set of dates.
  - >-
    Try to read each entry as day, month and year, and add the date to the set. If that raises an
    error, go on to the next.
  - Sort the dates.
  - Turn each into text in the new format, and return the list.
mistakes:
  - file: mistakes/sorts-the-text.py
    kind: wrong-order
    hint: >-
      Your dates are in the alphabetical order of their weekdays. Are they still dates when you sort
      them?
  - file: mistakes/keeps-repeats.py
    kind: counts-duplicates
    hint: >-
      `1/5/2025` and `01/05/2025` both show up in your answer. How could you keep each date only
      once?
references:
  - https://docs.python.org/3/library/datetime.html
reflection: >-
  A receipt with the month typed first, `02/03/2025` for 3 February, is not caught as a slip. Could
  any program catch it?
