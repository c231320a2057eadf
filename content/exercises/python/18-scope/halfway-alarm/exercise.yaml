title: Halfway through the watch
section: Where names live
difficulty: medium
concepts: [scope]
prerequisites: [functions, integer-division, formatting]
languages: [python]
signature: "halfway(start: str, end: str) -> str"
rubric:
  - must_define: to_minutes
  - must_define: to_clock
  - must_not_use: global
cases:
  - requirement: Finds the middle of a watch
    visible:
      - {args: ["12:00", "15:00"], expect: "13:30"}
    hidden:
      - {args: ["10:47", "21:13"], expect: "16:00"}
  - requirement: Writes two digits for the hour and for the minute
    hidden:
      - {args: ["04:00", "04:10"], expect: "04:05"}
  - requirement: Takes the earlier of two minutes
    hidden:
      - {args: ["15:20", "15:23"], expect: "15:21"}
  - requirement: Handles a watch that runs past midnight
    visible:
      - {args: ["23:00", "03:00"], expect: "01:00"}
    hidden:
      - {args: ["20:00", "01:00"], expect: "22:30"}
      - {args: ["22:00", "02:00"], expect: "00:00"}
      - {args: ["12:01", "12:00"], expect: "00:00"}
  - requirement: Handles a watch of no length
    hidden:
      - {args: ["18:45", "18:45"], expect: "18:45"}
inputs:
  start:
    one_of:
      ["00:00", "01:00", "02:00", "03:00", "04:00", "04:10", "10:47", "12:00", "12:01",
       "15:00", "15:20", "15:23", "18:45", "20:00", "21:13", "22:00", "23:00", "23:59"]
  end:
    one_of:
      ["00:00", "01:00", "02:00", "03:00", "04:00", "04:10", "10:47", "12:00", "12:01",
       "15:00", "15:20", "15:23", "18:45", "20:00", "21:13", "22:00", "23:00", "23:59"]
hints:
  - >-
    Write `to_minutes` and `to_clock` first, and print `to_clock(to_minutes("07:05"))`. Do you get
    the same text back?
  - >-
    In `halfway`, work only in minutes. How long is the watch from 23:00 to 03:00, and what does
    plain subtraction say?
  - >-
    A negative length is short by one day, 1,440 minutes. The middle can also land past the end of
    the day, and `%` brings it back.
steps:
  - >-
    To get minutes, slice out the hour and the minute, turn them into numbers, and add 60 for each
    hour.
  - >-
    To get a clock time, divide by 60 for the hour, take the remainder for the minute, and write
    each with two digits.
  - Subtract the start from the end, and add a day's minutes if that is negative.
  - Add half of that length, rounded down, to the start.
  - Take the remainder after dividing by a day's minutes, and return it as a clock time.
mistakes:
  - file: mistakes/averages-the-times.py
    kind: missing-case
    hint: For 23:00 to 03:00 you get 13:00, in the middle of the day. How long does that watch last?
  - file: mistakes/past-twenty-four.py
    kind: missing-step
    hint: >-
      Your clock shows 25:00. What should happen to a number of minutes that is a whole day or more?
reflection: Which of your three functions would have to change if times were written like `7.05pm`?
