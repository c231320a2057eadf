title: Working with dates
kind: predict
section: Working with dates
difficulty: easy
concepts: [dates]
prerequisites: [modules, arithmetic]
languages: [python]
expect: "2025-02-03\n0\n4 30\n"
hints:
  - Count four days on from Thursday 30 January, saying both the weekday and the date each time.
  - Which weekday does `weekday()` start counting at, and with which number?
  - Does working out `arrived` do anything to `posted`?
steps:
  - Step forward one day at a time, going on to the next month when this one runs out.
  - Write the date that you reach as year, month and day, with two digits for each of the last two.
  - Turn its weekday into Python's number for it.
  - >-
    For the last line, count the steps between the two dates, and look up the day of the month of
    the first.
mistakes:
  - file: mistakes/monday-is-one.txt
    kind: off-by-one
    hint: >-
      You have the right day of the week. Which number does `weekday()` give to the first day of the
      week?
  - file: mistakes/date-changes.txt
    kind: aliasing
    hint: You have moved `posted` along too. Does `+` change a date, or make a new one?
references:
  - https://docs.python.org/3/library/datetime.html
reflection: Why would `arrived.day - posted.day` be a poor way to find how long the parcel took?
