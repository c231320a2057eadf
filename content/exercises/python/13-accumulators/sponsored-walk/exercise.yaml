title: A sponsored walk
section: Totals, counts and records
difficulty: easy
concepts: [accumulators]
prerequisites: [loops, conditions]
languages: [python]
cases:
  - requirement: Adds up all the gifts
    visible:
      - {input: "3\n5\n40\n25\n", expect: "Raised: 70\nCards: 2\n"}
    hidden:
      - {input: "1\n500\n", expect: "Raised: 500\nCards: 1\n"}
  - requirement: Counts a card for each gift of 20 or more
    visible:
      - {input: "4\n10\n10\n10\n1\n", expect: "Raised: 31\nCards: 0\n"}
    hidden:
      - {input: "3\n20\n19\n20\n", expect: "Raised: 59\nCards: 2\n"}
  - requirement: Copes with no sponsors
    hidden:
      - {input: "0\n", expect: "Raised: 0\nCards: 0\n"}
inputs:
  gifts: {type: "list[list[int]]", length: [0, 30], each: {length: 1, each: {range: [1, 500]}}}
input_format: "{len(gifts)}\n{gifts}\n"
hints:
  - The first line is not a gift. What does it tell your loop?
  - Keep two numbers, the money so far and the cards so far. What are they before the first sponsor?
  - Every gift is added to the money. Only the 1 that is added to the cards goes under an `if`.
steps:
  - Read the number of sponsors. Start the money and the cards at 0.
  - For each sponsor, read a gift and add it to the money.
  - In the same pass, add 1 to the cards if that gift is at least 20.
  - After the loop, print both with their labels.
mistakes:
  - file: mistakes/keeps-the-last-gift.py
    kind: overwritten-value
    hint: >-
      What you have raised is always just the last gift. What becomes of the earlier gifts in each
      new pass?
  - file: mistakes/tests-the-total.py
    kind: wrong-variable
    hint: >-
      You send cards to sponsors who gave 10 or less. Which variable does your `if` look at: one
      gift, or all the money so far?
  - file: mistakes/no-card-for-20.py
    kind: boundary
    hint: A sponsor who gives exactly 20 gets no card from you. Does "20 or more" include 20?
reflection: How would you also print the average gift? Which input would need special care?
