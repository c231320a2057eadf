title: Bands in the cold store
section: Every variable has a type
difficulty: hard
concepts: [types]
prerequisites: [compiling]
languages: [c]
cases:
  - requirement: Finds the band below zero
    visible:
      - {input: "-7 5\n", expect: "Band -2: -10 to -6\nPosition: 0.600\n"}
    hidden:
      - {input: "-1 12\n", expect: "Band -1: -12 to -1\nPosition: 0.917\n"}
      - {input: "-59 7\n", expect: "Band -9: -63 to -57\nPosition: 0.571\n"}
  - requirement: Finds the band from zero upwards
    visible:
      - {input: "13 4\n", expect: "Band 3: 12 to 15\nPosition: 0.250\n"}
    hidden:
      - {input: "0 3\n", expect: "Band 0: 0 to 2\nPosition: 0.000\n"}
      - {input: "60 12\n", expect: "Band 5: 60 to 71\nPosition: 0.000\n"}
      - {input: "2 3\n", expect: "Band 0: 0 to 2\nPosition: 0.667\n"}
  - requirement: Keeps the lowest temperature of a band in that band
    visible:
      - {input: "-10 5\n", expect: "Band -2: -10 to -6\nPosition: 0.000\n"}
    hidden:
      - {input: "-60 1\n", expect: "Band -60: -60 to -60\nPosition: 0.000\n"}
inputs:
  degrees: {type: int, range: [-60, 60]}
  width: {type: int, range: [1, 12]}
input_format: "{degrees} {width}\n"
hints:
  - >-
    In Python the band would be `degrees // width`. For which temperatures does C's `/` give
    something else?
  - Compare -7 and -10, with a width of 5. Both are in band -2. What do `/` and `%` give for each?
  - Go down one band only when the remainder is negative. For the position, cast before you divide.
steps:
  - Divide the temperature by the width, as whole numbers.
  - If the remainder is negative, the division went up towards zero, so take 1 from the band.
  - The lowest temperature is the band times the width. The highest is one short of the next band.
  - Divide the degrees above the lowest by the width, keeping the fraction, and print both lines.
mistakes:
  - file: mistakes/towards-zero.c
    kind: integer-division
    hint: You put -7 in the band from -5 to -1. Which way does `/` round a negative result?
  - file: mistakes/always-one-lower.c
    kind: boundary
    hint: >-
      You put -10 in the band from -15 to -11. Does a division with no remainder need correcting?
reflection: With plain `/`, how many whole temperatures would fall into band 0 for a width of 5?
