title: A burning candle
section: Repeating with while
difficulty: easy
concepts: [while-loops]
prerequisites: [conditions, arithmetic]
languages: [python]
cases:
  - requirement: Prints the height for each hour
    visible:
      - {input: "10\n4\n", expect: "10 cm\n6 cm\n2 cm\nOut\n"}
    hidden:
      - {input: "3\n10\n", expect: "3 cm\nOut\n"}
      - {input: "50\n7\n", expect: "50 cm\n43 cm\n36 cm\n29 cm\n22 cm\n15 cm\n8 cm\n1 cm\nOut\n"}
  - requirement: Never prints a height of 0
    visible:
      - {input: "6\n3\n", expect: "6 cm\n3 cm\nOut\n"}
    hidden:
      - {input: "0\n2\n", expect: "Out\n"}
inputs:
  height: {type: int, range: [0, 50]}
  per_hour: {type: int, range: [1, 10]}
input_format: "{height}\n{per_hour}\n"
hints:
  - Two things happen for every hour of the candle's life. What are they, and which comes first?
  - >-
    A candle of 10 cm that loses 4 an hour is never exactly 0 cm tall. Which comparison stops the
    loop all the same?
  - >-
    Inside the loop, print the height and then make it smaller. `Out` is printed only once, so its
    line is not indented.
steps:
  - Read the height and the amount for an hour, as whole numbers.
  - While the height is more than 0, print it, and then take the amount for an hour off it.
  - After the loop, print that the candle is out.
mistakes:
  - file: mistakes/shows-zero.py
    kind: boundary
    hint: >-
      A candle that burns down exactly gets a line `0 cm` from you. Should your condition be true
      for a height of 0?
  - file: mistakes/burns-first.py
    kind: wrong-order
    hint: >-
      Your list misses the starting height, and ends on one that has already burnt away. In which
      order do the two lines of your block run?
reflection: The statement rules out a candle that loses 0 cm an hour. What would your program do?
