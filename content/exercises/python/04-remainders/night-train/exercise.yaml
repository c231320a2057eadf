title: The night train
section: Dividing with remainders
difficulty: medium
concepts: [integer-division]
prerequisites: [arithmetic]
languages: [python]
cases:
  - requirement: Gives the time of arrival on the same day
    visible:
      - {input: "9\n10\n75\n", expect: "Hour: 10\nMinute: 25\n"}
    hidden:
      - {input: "23\n59\n0\n", expect: "Hour: 23\nMinute: 59\n"}
  - requirement: Moves on an hour when the minutes reach 60
    visible:
      - {input: "8\n50\n20\n", expect: "Hour: 9\nMinute: 10\n"}
    hidden:
      - {input: "14\n30\n30\n", expect: "Hour: 15\nMinute: 0\n"}
  - requirement: Starts again after midnight
    visible:
      - {input: "22\n45\n140\n", expect: "Hour: 1\nMinute: 5\n"}
    hidden:
      - {input: "23\n59\n1\n", expect: "Hour: 0\nMinute: 0\n"}
      - {input: "0\n0\n5000\n", expect: "Hour: 11\nMinute: 20\n"}
inputs:
  hour: {type: int, range: [0, 23]}
  minute: {type: int, range: [0, 59]}
  journey: {type: int, range: [0, 5000]}
input_format: "{hour}\n{minute}\n{journey}\n"
hints:
  - Hours and minutes are awkward to add. How many minutes after midnight is 22:45?
  - Add the journey to that number. How do you split the total back into hours and minutes?
  - >-
    The night train arrives 1,505 minutes after midnight, which is 25 hours and 5 minutes. Which
    remainder turns 25 into 1?
steps:
  - Read the three numbers.
  - Turn the time of leaving into minutes since midnight, and add the journey.
  - >-
    Find the whole hours in that total. The hour on the clock is their remainder after dividing by
    24.
  - The minute is the remainder of the total after dividing by 60.
  - Print each after its label.
mistakes:
  - file: mistakes/hour-past-23.py
    kind: missing-step
    hint: >-
      Your night train arrives at hour 25. What makes a count start again at 0 when it reaches 24?
  - file: mistakes/loses-an-hour.py
    kind: missing-case
    hint: >-
      A train that leaves at 8:50 and takes 20 minutes arrives at 8:10 in your program. When 50 and
      20 make more than an hour, where does that hour go?
reflection: How would you also print the number of midnights that pass during the journey?
