title: Waiting for the ferry
concepts: [lists, loops, conditions]
languages: [c]
signature: "ferry_wait(departures: list[int], now: int) -> int"
cases:
  - requirement: Finds the next ferry in a timetable of any order
    visible:
      - {args: [[900, 480, 720], 700], expect: 20}
    hidden:
      - {args: [[300, 600, 900], 0], expect: 300}
      - {args: [[1200, 800, 400], 401], expect: 399}
  - requirement: Catches a ferry that leaves now
    hidden:
      - {args: [[480, 720], 720], expect: 0}
  - requirement: Waits overnight when the last ferry has gone
    visible:
      - {args: [[900, 480, 720], 1000], expect: 920}
    hidden:
      - {args: [[0], 1439], expect: 1}
      - {args: [[600], 601], expect: 1439}
inputs:
  departures: {length: [1, 20], each: {range: [0, 1439]}}
  now: {range: [0, 1439]}
hints:
  - How long would you wait for one given ferry, if it has already left today?
mistakes:
  - file: mistakes/forgets-tomorrow.c
    kind: wrap-around
    hint: What does your function return when every ferry of the day has left?
  - file: mistakes/assumes-sorted.c
    kind: assumes-order
    hint: Is the first ferry in the array that you can catch always the earliest?
