title: Finding a fault
kind: predict
section: Finding a fault
difficulty: easy
concepts: [debugging]
prerequisites: [exceptions, testing, accumulators]
languages: [python]
expect: "total=4\ntotal=3\ntotal=2\n2\n"
hints:
  - >-
    Follow what the lines say, not what the function's name promises. Which lines are inside the
    loop?
  - What does `total` hold just before the second parcel is added to it?
  - >-
    With `=` after the name, the f-string shows the name, an equals sign and the value, with no
    spaces.
steps:
  - Make a table with a row for each parcel.
  - For each row, follow all three lines of the loop, and note the total after each.
  - Write the traced line for that row, with the variable's name in front.
  - Finish with the value that the total has when the loop ends.
mistakes:
  - file: mistakes/what-was-meant.txt
    kind: tracing
    hint: That is what the function was meant to do. How many times does `total = 0` run?
  - file: mistakes/names-left-out.txt
    kind: output-format
    hint: >-
      Your numbers are right. What does the `=` inside the curly brackets add to each traced line?
references:
  - https://docs.python.org/3/tutorial/errors.html#exceptions
reflection: >-
  Which is the first traced line that shows the bug? Why would a test with one parcel miss it?
