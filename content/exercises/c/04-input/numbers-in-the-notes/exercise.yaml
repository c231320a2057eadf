title: Numbers in the notes
section: Reading input
difficulty: hard
concepts: [input]
prerequisites: [types, overflow]
languages: [c]
cases:
  - requirement: Finds the numbers among the words
    visible:
      - {input: "12 leeks, 30 beans\nand 5 kale\n", expect: "Numbers: 3\nSum: 47\n"}
    hidden:
      - {input: "sow 8 then 009 then 0\n", expect: "Numbers: 3\nSum: 17\n"}
      - {input: "999999 1 2\n", expect: "Numbers: 3\nSum: 1000002\n"}
  - requirement: Finds numbers that touch other characters
    visible:
      - {input: "bed4x2.5\n", expect: "Numbers: 3\nSum: 11\n"}
    hidden:
      - {input: "a1b22c333\n", expect: "Numbers: 3\nSum: 356\n"}
      - {input: "7,,8..9\n", expect: "Numbers: 3\nSum: 24\n"}
  - requirement: Copes with notes that hold no number
    hidden:
      - {input: "rain all day.\n", expect: "Numbers: 0\nSum: 0\n"}
      - {input: "", expect: "Numbers: 0\nSum: 0\n"}
inputs:
  notes: {type: str, length: [0, 199], alphabet: "0123456789abcdeklnrsx ,."}
input_format: "{notes}\n"
hints:
  - >-
    `scanf("%d", &number)` can end in three ways here. What does it return for each?
  - >-
    When it returns 0, the character that stopped it is still there. What happens if you simply try
    again?
  - On 1, count the number. On 0, throw one character away with `getchar()`. Stop only on `EOF`.
steps:
  - Start a count and a sum at 0.
  - Try to read a whole number, and keep what the attempt returns.
  - >-
    If a number was stored, count it and add it. If the attempt failed on some other character, take
    that one character out of the input.
  - Repeat until the attempt reports the end of the input, and then print both results.
mistakes:
  - file: mistakes/stops-at-a-word.c
    kind: input-format
    hint: >-
      You stop at the first letter. Does a result other than 1 always mean that the input has ended?
  - file: mistakes/counts-failures.c
    kind: condition
    hint: >-
      You count a number again for each letter after it. When `scanf` returns 0, what is in your
      variable?
reflection: >-
  How would you solve this with `getchar` alone? What would you have to do at the end of the input?
