title: The battery report
section: Compile, then run
difficulty: medium
concepts: [compiling]
languages: [c]
cases:
  - requirement: Prints both lines, with their quotes and per cent signs
    visible:
      - {input: "80 4\n", expect: "Battery \"main\": 80%\nAfter 4 nights: 68%\n"}
    hidden:
      - {input: "100 2\n", expect: "Battery \"main\": 100%\nAfter 2 nights: 94%\n"}
      - {input: "47 9\n", expect: "Battery \"main\": 47%\nAfter 9 nights: 20%\n"}
  - requirement: Reports a battery that will be empty
    hidden:
      - {input: "30 10\n", expect: "Battery \"main\": 30%\nAfter 10 nights: 0%\n"}
inputs:
  charge: {type: int, range: [30, 100]}
  nights: {type: int, range: [2, 10]}
input_format: "{charge} {nights}\n"
hints:
  - >-
    Start from the frame in the lesson: the include, `main`, and a variable for each number that you
    read.
  - Two characters of the output mean something special inside the text of `printf`. Which are they?
  - Write `\"` for each quote around the name. A number with its per cent sign is `%d%%`.
steps:
  - Declare two whole numbers, and read the charge and the nights into them.
  - Print the first line. Put a backslash before each quote, and double the per cent sign.
  - Take 3 from the charge for each night.
  - Print the second line, giving the nights first and the new charge second.
mistakes:
  - file: mistakes/quotes-vanish.c
    kind: output-format
    hint: >-
      The name has lost its quotes. A bare double quote ends the text. What do you put before one
      that is to be printed?
  - file: mistakes/values-swapped.c
    kind: wrong-order
    hint: >-
      Your second line has its numbers in the wrong places. Which value does the first `%d` take?
reflection: Why does `printf` need a special way to write a per cent sign, when `print` does not?
