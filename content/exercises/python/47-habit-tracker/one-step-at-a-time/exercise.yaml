title: Growing a program
kind: predict
section: Growing a program
difficulty: easy
concepts: [projects]
prerequisites: [classes, exceptions, parsing]
languages: [python]
expect: "3 left\nError: too few\nError: too few\n"
hints:
  - Write down the number of jars after every line that changes it.
  - >-
    In `take`, which comes first: the change or the check? Does `raise` undo the lines above it?
  - The `try` is inside the loop, so the third command still runs. How many jars does it start with?
steps:
  - Keep the number of jars in one place on your paper.
  - For each command, follow the function from its first line, and update the number as it does.
  - At an exception, go to the code that catches it, and leave the number as it is.
  - Go on with the next command.
mistakes:
  - file: mistakes/error-undoes-change.txt
    kind: wrong-order
    hint: >-
      You have 3 jars again after the refused command. Which line would have put the other 4 back?
  - file: mistakes/error-ends-loop.txt
    kind: exceptions
    hint: >-
      You stop at the first error. Once it has been caught, is the program still inside the loop?
reflection: How would you reorder `take`, so that a refused command leaves the shelf as it was?
