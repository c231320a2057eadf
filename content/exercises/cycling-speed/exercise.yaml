title: How fast was the ride?
section: Basics
pattern: Arithmetic
difficulty: easy
concepts: [variables]
signature: "average_speed(kilometres: int, minutes: int) -> float"
tolerance: 0.0001
cases:
  - requirement: Gives the speed of a ride that lasts whole hours
    visible:
      - {args: [36, 120], expect: 18.0}
    hidden:
      - {args: [21, 60], expect: 21.0}
  - requirement: Handles a ride that lasts part of an hour
    visible:
      - {args: [5, 15], expect: 20.0}
    hidden:
      - {args: [30, 90], expect: 20.0}
      - {args: [1, 1], expect: 60.0}
  - requirement: Keeps the fraction in the speed
    visible:
      - {args: [25, 120], expect: 12.5}
    hidden:
      - {args: [10, 35], expect: 17.142857}
      - {args: [1, 600], expect: 0.1}
  - requirement: Gives 0 for a ride that went nowhere
    hidden:
      - {args: [0, 45], expect: 0.0}
inputs:
  kilometres: {range: [0, 300]}
  minutes: {range: [1, 1440]}
hints:
  - Work one out on paper first. If you ride 5 kilometres in 15 minutes, how far do you get in an hour?
  - Speed is distance divided by time, and here the time has to be in hours. How many hours is `minutes`?
  - Give the time in hours a variable of its own, and check that 15 minutes comes out as 0.25 and not 0. Then divide the distance by it.
steps:
  - Turn the minutes into hours by dividing them by the number of minutes in an hour.
  - Make sure that this division keeps its fraction, and that the variable for the hours can hold one.
  - Divide the kilometres by the hours.
  - Return that result as it is, without rounding or printing it.
mistakes:
  - file: mistakes/per-minute.py
    kind: wrong-unit
    hint: Your result is the distance covered in one minute. How far would that be in an hour?
  - file: mistakes/drops-fraction.py
    kind: integer-division
    hint: Your division drops the fraction, as `//` does in Python, and as `/` does between two integers in C and C++. Try 25 kilometres in 120 minutes, which should give 12.5.
references:
  - https://docs.python.org/3/tutorial/introduction.html#numbers
  - https://en.cppreference.com/w/c/language/operator_arithmetic
reflection: What would your function do if `minutes` were 0, and what do you think it ought to do?
