title: Formatting text
kind: predict
section: Formatting text
difficulty: easy
concepts: [formatting]
prerequisites: [strings, arithmetic]
languages: [python]
expect: "3 laps, then 4\n{laps} laps\n7.50\n03:7.5\n"
hints:
  - >-
    Three of the four strings have something before the opening quote. What happens to `{laps}` in
    the one that does not?
  - >-
    `.2f` asks for exactly two decimal places, and 7.5 has only one. What fills the other?
  - >-
    In the last line, `laps` has a format and `time` has none. Did the line before change `time`
    itself?
steps:
  - For each string, check whether an f comes before it. If not, copy it as it is.
  - In an f-string, work out the value in each pair of curly brackets.
  - If a colon follows the value inside the brackets, apply that format to it.
  - Copy everything outside the curly brackets unchanged.
mistakes:
  - file: mistakes/fills-in-without-f.txt
    kind: f-strings
    hint: >-
      You filled in `{laps}` on the second line. What does that string lack, which the others have?
  - file: mistakes/format-sticks.txt
    kind: formatting
    hint: >-
      Your last line still shows two decimal places. Does a format change the variable, or only how
      it is shown that once?
references:
  - https://docs.python.org/3/tutorial/inputoutput.html#formatted-string-literals
reflection: The last line has two colons. Why is one of them printed and the other not?
