title: Fares for the ferry
section: Calculating with numbers
difficulty: easy
concepts: [arithmetic]
prerequisites: [variables]
languages: [python]
cases:
  - requirement: Counts the passengers and adds up their fares
    visible:
      - {input: "2\n3\n", expect: "Passengers: 5\nFare: 26\n"}
      - {input: "1\n1\n", expect: "Passengers: 2\nFare: 11\n"}
    hidden:
      - {input: "100\n25\n", expect: "Passengers: 125\nFare: 800\n"}
  - requirement: Copes with no adults or no children
    hidden:
      - {input: "0\n6\n", expect: "Passengers: 6\nFare: 24\n"}
      - {input: "3\n0\n", expect: "Passengers: 3\nFare: 21\n"}
      - {input: "0\n0\n", expect: "Passengers: 0\nFare: 0\n"}
inputs:
  adults: {type: int, range: [0, 100]}
  children: {type: int, range: [0, 100]}
input_format: "{adults}\n{children}\n"
hints:
  - >-
    Work out the fare for 2 adults and 3 children on paper. Which numbers did you multiply, and
    which did you add?
  - The numbers of adults and children arrive as text. What turns each into a whole number?
  - >-
    Read each of the two lines with `int(input())`. The fare is 7 times the one plus 4 times the
    other.
steps:
  - Read the number of adults, and turn it into a whole number. Do the same for the children.
  - Print the first label, and the two numbers added together.
  - >-
    Multiply the adults by their fare and the children by theirs, and print the second label with
    the sum.
mistakes:
  - file: mistakes/keeps-text.py
    kind: number-as-text
    hint: >-
      You count 2 adults and 3 children as 23 passengers. What kind of value does `input()` give,
      and what does `+` do with it?
  - file: mistakes/reads-floats.py
    kind: wrong-type
    hint: Your amounts are right, but each ends in `.0`. Which function reads a whole number?
reflection: What happens if someone types `two` instead of `2`? Try it, and read the error message.
