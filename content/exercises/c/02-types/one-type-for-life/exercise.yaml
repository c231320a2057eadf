title: Every variable has a type
kind: predict
section: Every variable has a type
difficulty: easy
concepts: [types]
prerequisites: [compiling]
languages: [c]
expect: "2.00\n2 -2\nD\n"
hints:
  - What are the types on the two sides of the first `/`?
  - The division is finished before its result goes into `each`. And what can an `int` keep of 2.9?
  - >-
    C drops every fraction by going towards zero, for negative numbers too. For the last line, count
    on from B.
steps:
  - For each division, look at the types of its two sides. If both are whole, drop the fraction.
  - For each variable, convert the value to the type of the variable as it is stored.
  - >-
    Print each value as its marker says: with two decimal places, as a whole number or as a letter.
mistakes:
  - file: mistakes/keeps-the-fraction.txt
    kind: integer-division
    hint: >-
      `each` is a `double`, but `slices` and `guests` are not. What does the division give before
      anything is stored?
  - file: mistakes/rounds-down.txt
    kind: rounding
    hint: You round -2.25 down, as `//` does in Python. Which way does C go?
reflection: What is the smallest change that makes the first line show the exact share?
