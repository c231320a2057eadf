title: Repeating with for
kind: predict
section: Repeating with for
difficulty: easy
concepts: [loops]
prerequisites: [while-loops, strings]
languages: [python]
expect: "2\n5\n-e-ee-end\n"
hints:
  - The first range starts at 2 and goes up in threes. Which number does it stop just before?
  - What is `i` in the first pass of the second loop? What is left of a letter repeated that often?
  - With `end="-"`, a hyphen takes the place of the new line. Where does `end` then appear?
steps:
  - List the numbers of the first range, leaving out the one at which it stops. Each gets a line.
  - List the indexes of the word, starting from 0.
  - For each index, repeat its letter that many times, add a hyphen, and stay on the same line.
  - Carry on along that line with the last print.
mistakes:
  - file: mistakes/includes-the-stop.txt
    kind: off-by-one
    hint: You have 8 among the numbers. Does a range ever give its second number?
  - file: mistakes/counts-from-one.txt
    kind: off-by-one
    hint: You print the `b` once. At which index is it, and so how many times is it repeated?
references:
  - https://docs.python.org/3/tutorial/controlflow.html#the-range-function
reflection: How would you write the first loop with `while`? Which extra lines does that take?
