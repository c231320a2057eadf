title: A stopwatch
section: Formatting text
difficulty: medium
concepts: [formatting]
prerequisites: [integer-division]
languages: [python]
cases:
  - requirement: Splits the time into hours, minutes and seconds
    visible:
      - {input: "754\n", expect: "0:12:34\n"}
    hidden:
      - {input: "3599\n", expect: "0:59:59\n"}
      - {input: "8130\n", expect: "2:15:30\n"}
  - requirement: Shows minutes and seconds with two digits
    visible:
      - {input: "3725\n", expect: "1:02:05\n"}
    hidden:
      - {input: "0\n", expect: "0:00:00\n"}
      - {input: "60\n", expect: "0:01:00\n"}
      - {input: "3600\n", expect: "1:00:00\n"}
  - requirement: Lets the hours go past 24
    visible:
      - {input: "90000\n", expect: "25:00:00\n"}
    hidden:
      - {input: "400000\n", expect: "111:06:40\n"}
inputs:
  seconds: {type: int, range: [0, 400000]}
input_format: "{seconds}\n"
hints:
  - >-
    Get the three numbers right before you worry about how they look. How many whole minutes are in
    3,725 seconds, and how many seconds are left?
  - >-
    That gives 62 minutes, which is too many to show. Split those into hours and minutes in the same
    way.
  - >-
    The 2 and the 5 must appear as `02` and `05`. Which format gives a width of 2, filled with
    zeros?
steps:
  - Read the seconds, and split them into whole minutes and the seconds left over.
  - Split those minutes into whole hours and the minutes left over.
  - >-
    Print the hours, the minutes left over and the seconds left over, with colons between. Give the
    last two a width of two, filled with zeros.
mistakes:
  - file: mistakes/no-leading-zeros.py
    kind: output-format
    hint: >-
      You print `1:2:5` where the stopwatch shows `1:02:05`. What can follow a value in curly
      brackets to fill it out with zeros?
  - file: mistakes/minutes-past-59.py
    kind: remainder
    hint: >-
      For 3,725 seconds you show 1 hour and also 62 minutes. How many of those minutes does the hour
      already account for?
reflection: >-
  Is the `05` that you print a number or a string? Why can a number not remember a zero in front?
