title: The coach outing
section: Compile, then run
difficulty: easy
concepts: [compiling]
languages: [c]
cases:
  - requirement: Prints the seats and the fares on a line each
    visible:
      - {input: "3 4\n", expect: "Seats: 7\nFares: 56 pounds\n"}
    hidden:
      - {input: "60 59\n", expect: "Seats: 119\nFares: 1015 pounds\n"}
  - requirement: Copes with no adults or no children
    visible:
      - {input: "2 0\n", expect: "Seats: 2\nFares: 24 pounds\n"}
    hidden:
      - {input: "0 7\n", expect: "Seats: 7\nFares: 35 pounds\n"}
      - {input: "0 0\n", expect: "Seats: 0\nFares: 0 pounds\n"}
inputs:
  adults: {type: int, range: [0, 60]}
  children: {type: int, range: [0, 60]}
input_format: "{adults} {children}\n"
hints:
  - Use one `printf` for each line. What stands in the text where the number should go?
  - Write `%d` in the text, and give the sum after the closing quote and a comma.
  - The word `pounds` goes inside the quotes, after the `%d`. End each text with `\n`.
steps:
  - Add the adults and the children, and print that after the first label. End the line.
  - Multiply the adults by their fare and the children by theirs, and add the two.
  - Print that between the second label and the word for the money. End the line.
mistakes:
  - file: mistakes/one-long-line.c
    kind: output-format
    hint: Your two lines run together. What must the text hold for `printf` to end a line?
  - file: mistakes/no-marker.c
    kind: output-format
    hint: >-
      Your labels appear without their numbers. `printf` does not add its values at the end, as
      `print` does. How do you mark their places?
reflection: Which lines of this program would have no counterpart in Python?
