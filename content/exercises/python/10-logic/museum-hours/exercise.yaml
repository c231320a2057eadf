title: Is the museum open?
section: Combining conditions
difficulty: easy
concepts: [boolean-logic]
prerequisites: [conditions]
languages: [python]
cases:
  - requirement: Is open only during its hours
    visible:
      - {input: "Friday\n14\n", expect: "Open\n"}
      - {input: "Sunday\n20\n", expect: "Closed\n"}
    hidden:
      - {input: "Saturday\n9\n", expect: "Closed\n"}
      - {input: "Wednesday\n10\n", expect: "Open\n"}
      - {input: "Thursday\n16\n", expect: "Open\n"}
      - {input: "Friday\n17\n", expect: "Closed\n"}
  - requirement: Is closed all day on Mondays and Tuesdays
    visible:
      - {input: "Monday\n14\n", expect: "Closed\n"}
    hidden:
      - {input: "Tuesday\n12\n", expect: "Closed\n"}
      - {input: "Monday\n3\n", expect: "Closed\n"}
inputs:
  day: {type: str, one_of: [Monday, Tuesday, Wednesday, Thursday, Friday, Saturday, Sunday]}
  hour: {type: int, range: [0, 23]}
input_format: "{day}\n{hour}\n"
hints:
  - Two things must both be right for the museum to be open. Say each of them in words.
  - >-
    The hour has to be at least 10 and less than 17. The day has to be neither of two days, and each
    needs a whole comparison.
  - >-
    Give a name to the answer to "is it Monday or Tuesday?" The museum is open when that is not
    true, and the hour is in range.
steps:
  - Read the day as text, and the hour as a whole number.
  - Work out whether it is a day off, by comparing the day with each of the two.
  - >-
    If it is not a day off, and the hour is at least 10 and less than 17, print that the museum is
    open.
  - Otherwise print that it is closed.
mistakes:
  - file: mistakes/half-a-question.py
    kind: wrong-condition
    hint: >-
      Your museum is never open. Is each side of your `or` a whole comparison, or is one just a day
      in quotes?
  - file: mistakes/not-one-or-not-other.py
    kind: boolean-logic
    hint: >-
      Your museum is open on Monday. Monday is not Tuesday, so what does "not Monday or not Tuesday"
      come to on that day?
reflection: >-
  Write the condition for `Closed` instead of the one for `Open`. What happens to each `and` and
  `or`?
