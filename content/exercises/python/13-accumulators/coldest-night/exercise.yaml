title: The coldest night
section: Totals, counts and records
difficulty: medium
concepts: [accumulators]
prerequisites: [loops, conditions]
languages: [python]
cases:
  - requirement: Finds the lowest temperature and its night
    visible:
      - {input: "3\n-1\n-6\n2\n", expect: "-6 degrees on night 2\n"}
    hidden:
      - {input: "4\n0\n-9\n-10\n-30\n", expect: "-30 degrees on night 4\n"}
      - {input: "3\n-8\n4\n-3\n", expect: "-8 degrees on night 1\n"}
  - requirement: Gives the earliest of equally cold nights
    visible:
      - {input: "4\n3\n-2\n5\n-2\n", expect: "-2 degrees on night 2\n"}
  - requirement: Works when there is no frost
    hidden:
      - {input: "3\n12\n9\n11\n", expect: "9 degrees on night 2\n"}
      - {input: "1\n30\n", expect: "30 degrees on night 1\n"}
inputs:
  nights: {type: "list[list[int]]", length: [1, 31], each: {length: 1, each: {range: [-30, 30]}}}
input_format: "{len(nights)}\n{nights}\n"
hints:
  - If someone read the temperatures out to you, which two numbers would you keep in your head?
  - >-
    In a warm week, no temperature is below 0. After the first night alone, what is the record, and
    which night holds it?
  - >-
    Read the first night before the loop, and let the loop variable number the others from 2. A
    colder night changes both of your accumulators, under one `if`.
steps:
  - Read the number of nights.
  - Read the first temperature. It is the lowest so far, and night 1 is the coldest so far.
  - For each night from 2 to the last, read its temperature.
  - If that is less than the lowest so far, remember both the temperature and the night's number.
  - After the loop, print the two.
mistakes:
  - file: mistakes/starts-at-zero.py
    kind: start-value
    hint: >-
      When every night is above freezing, you report 0 degrees, which nobody measured. Where does
      that 0 come from?
  - file: mistakes/latest-of-equals.py
    kind: boundary
    hint: >-
      Of two nights at -2, you give the later. Should a temperature that only equals the record
      replace it?
  - file: mistakes/always-the-last-night.py
    kind: wrong-block
    hint: >-
      Your temperature is right, but the night is always the last. In which passes should your note
      of the night change?
reflection: >-
  Starting the record at 31 would work too. What would have to be checked again if the program were
  used in a hotter country?
