title: Five well-known traps
kind: predict
section: Five well-known traps
difficulty: easy
concepts: [traps]
prerequisites: [aliasing, closures, parameters]
languages: [python]
expect: "1 1 2\n[2, 9]\n7\n"
hints:
  - Draw the default `page` as one box beside the function. Which of the three calls use that box?
  - >-
    Keep a finger on position 0, then on position 1, while `sizes` shrinks. Which item is under it
    each time?
  - No lambda runs until the last line. What is `hour` by then?
steps:
  - Make the default list once, and add to it in each call that brings no list of its own.
  - Follow the loop by position, and write the list out again after each removal.
  - >-
    Finish the loop that makes the functions, and only then look up the variable that the first one
    uses.
mistakes:
  - file: mistakes/fresh-default.txt
    kind: shared-data
    hint: You give the third call an empty page. How many times is the default list made?
  - file: mistakes/removes-both.txt
    kind: traps
    hint: >-
      You have removed the 2. Once the 1 has gone, which position is the 2 in, and has the loop been
      there already?
  - file: mistakes/keeps-first-hour.txt
    kind: scope
    hint: >-
      You let the first bell keep the hour 6. Does a lambda store the value of `hour`, or look it up
      when it is called?
references:
  - https://docs.python.org/3/faq/programming.html
reflection: >-
  How would you mend each of the three parts, so that the program prints `1 1 1`, `[9]` and `6`?
