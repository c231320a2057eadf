title: The rain gauge
section: Strings and lists
pattern: Running total
difficulty: easy
concepts: [lists, loops]
prerequisites: [variables]
tolerance: 0.001
cases:
  - requirement: Averages the days from the first to the last
    visible:
      - {input: "2 5\n", expect: "5\n"}
    hidden:
      - {input: "10 14\n", expect: "6\n"}
  - requirement: Keeps the fraction in the average
    visible:
      - {input: "1 3\n", expect: "3.667\n"}
    hidden:
      - {input: "4 10\n", expect: "3.4286\n"}
  - requirement: Handles a single day
    visible:
      - {input: "4 4\n", expect: "12\n"}
    hidden:
      - {input: "2 2\n", expect: "0\n"}
  - requirement: Reaches the last day of the month
    hidden:
      - {input: "29 30\n", expect: "5.5\n"}
      - {input: "1 30\n", expect: "4.1333\n"}
inputs:
  first: {type: int, range: [1, 30]}
  last: {type: int, range: [first, 30]}
input_format: "{first} {last}\n"
hints:
  - An average is a total divided by a count. For the input `2 5`, which values of `rain` go into the total, and how many are they?
  - Days are numbered from 1, but indexes start at 0. At which index is the rain of day `first`?
  - Start a total at 0 and add one day at a time in a loop. Divide once, after the loop, and check that your count is 1 when `first` equals `last`.
steps:
  - Open the file, and read its 30 numbers into a list.
  - Read the two day numbers from the input, as numbers.
  - Start a total at 0, and add the rain of each day from the first up to and including the last. A day's position in the list is one less than its number.
  - Work out how many days that is, which is one more than the difference between the two day numbers.
  - Divide the total by the number of days in a way that keeps the fraction, and print the result with at least three decimals.
mistakes:
  - file: mistakes/day-as-index.py
    kind: off-by-one
    hint: You average the day after each one that was asked for. Which day's rain is in `rain[0]`?
  - file: mistakes/leaves-out-last-day.py
    kind: off-by-one
    hint: The rain of day `last` never reaches your total. How many times does your loop run for the input `4 4`?
  - file: mistakes/drops-fraction.py
    kind: integer-division
    hint: Your total is right, but the division drops the fraction. What does it make of 11 millimetres over 3 days?
references:
  - https://docs.python.org/3/tutorial/introduction.html#lists
  - https://docs.python.org/3/tutorial/inputoutput.html#reading-and-writing-files
reflection: If you had to answer a thousand such questions about the same month, what could you work out once beforehand?
