title: Trams all day and night
section: Values one at a time
difficulty: easy
concepts: [generators]
prerequisites: [while-loops, formatting]
languages: [python]
signature: "timetable(first: int, gap: int, count: int) -> list[str]"
rubric:
  - must_use: yield
    text: Yields the times
cases:
  - requirement: Starts with the first tram, and keeps the gap
    visible:
      - {args: [600, 25, 3], expect: ["10:00", "10:25", "10:50"]}
    hidden:
      - {args: [425, 55, 3], expect: ["07:05", "08:00", "08:55"]}
      - args: [0, 1, 50]
        expect:
          ["00:00", "00:01", "00:02", "00:03", "00:04", "00:05", "00:06", "00:07", "00:08", "00:09",
           "00:10", "00:11", "00:12", "00:13", "00:14", "00:15", "00:16", "00:17", "00:18", "00:19",
           "00:20", "00:21", "00:22", "00:23", "00:24", "00:25", "00:26", "00:27", "00:28", "00:29",
           "00:30", "00:31", "00:32", "00:33", "00:34", "00:35", "00:36", "00:37", "00:38", "00:39",
           "00:40", "00:41", "00:42", "00:43", "00:44", "00:45", "00:46", "00:47", "00:48", "00:49"]
  - requirement: Goes on past midnight
    visible:
      - {args: [1420, 15, 3], expect: ["23:40", "23:55", "00:10"]}
    hidden:
      - {args: [1439, 1, 2], expect: ["23:59", "00:00"]}
      - {args: [750, 1440, 4], expect: ["12:30", "12:30", "12:30", "12:30"]}
inputs:
  first: {range: [0, 1439]}
  gap: {range: [1, 1440]}
  count: {range: [0, 50]}
hints:
  - >-
    `departures` is not told how many trams are wanted. What kind of loop does it need, and what
    keeps that from running for ever?
  - >-
    Keep the time as one number of minutes, and make hours and minutes of it only where you yield.
    Should you yield before you add `gap`, or after?
  - A day has 1,440 minutes. Take the remainder by that each time that you add `gap`.
steps:
  - Keep the time in minutes, starting at the first tram.
  - In an endless loop, yield that time as hours and minutes, each in two digits.
  - Then add the gap, and keep only the remainder after whole days.
mistakes:
  - file: mistakes/no-midnight.py
    kind: missing-case
    hint: Your clock shows `24:10`. What should happen to the minutes once a whole day has gone by?
  - file: mistakes/skips-first-tram.py
    kind: wrong-order
    hint: >-
      Your timetable starts with the second tram. Which comes first in your loop, adding the gap or
      yielding?
references:
  - https://docs.python.org/3/tutorial/classes.html#generators
reflection: How could other code use your generator, unchanged, to find the first tram after noon?
