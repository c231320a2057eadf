title: Compile, then run
kind: predict
section: Compile, then run
difficulty: easy
concepts: [compiling]
languages: [c]
expect: "Aboard:4\n72\nSailing\n"
hints:
  - There are four calls of `printf`. Does each of them end a line?
  - A line ends only at `\n`. Find each one, and see what has been printed before it.
  - >-
    The third call prints a number and nothing else. The fourth starts exactly where the third
    stopped.
steps:
  - Keep a note of the value of the variable as you go down the program.
  - For each call, put the value in place of its marker, and add the text to the output with no gap.
  - Start a new line only where the text holds a backslash and an n.
mistakes:
  - file: mistakes/line-for-each-call.txt
    kind: output-format
    hint: You end the line after every call, as `print` would. Which calls have no `\n` at the end?
  - file: mistakes/adds-spaces.txt
    kind: output-format
    hint: You put a space between the pieces. Is there a space inside any of the quotes?
reflection: What would you add so that every number stands apart from its neighbours?
