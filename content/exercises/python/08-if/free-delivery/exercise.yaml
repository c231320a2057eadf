title: Free delivery
section: Choosing with if
difficulty: medium
concepts: [conditions]
prerequisites: [arithmetic, string-methods]
languages: [python]
cases:
  - requirement: Charges for delivery only below 40
    visible:
      - {input: "25\nnone\n", expect: "To pay: 30\n"}
    hidden:
      - {input: "40\nnone\n", expect: "To pay: 40\n"}
      - {input: "39\n\n", expect: "To pay: 44\n"}
  - requirement: Takes 6 off for the right code, however it is written
    visible:
      - {input: "60\nSPRING\n", expect: "To pay: 54\n"}
    hidden:
      - {input: "20\nsPriNg\n", expect: "To pay: 19\n"}
      - {input: "70\nSPRINGS\n", expect: "To pay: 70\n"}
  - requirement: Decides about delivery after applying the code
    visible:
      - {input: "42\nspring\n", expect: "To pay: 41\n"}
    hidden:
      - {input: "46\nSPRING\n", expect: "To pay: 40\n"}
      - {input: "45\nSPRING\n", expect: "To pay: 44\n"}
inputs:
  price: {type: int, range: [10, 500]}
  code: {type: str, one_of: [SPRING, spring, Spring, none, SPRINGS, ""]}
input_format: "{price}\n{code}\n"
hints:
  - >-
    The code and the delivery are separate questions. Which must be settled first, for seeds that
    cost 42?
  - >-
    `spring` and `Spring` are not equal to `SPRING`. What could you do to the code before you
    compare it?
  - Use two `if`s, one after the other, that each change the price. Print once, after both.
steps:
  - Read the price as a whole number, and the code as text.
  - If the code, turned into capitals, is the shop's code, take 6 off the price.
  - Then, if the price is now less than 40, add 5.
  - Print the label and the price.
mistakes:
  - file: mistakes/delivery-first.py
    kind: wrong-order
    hint: >-
      Seeds for 42 with the code get free delivery from you, though they then cost only 36. Which
      price does your question about delivery look at?
  - file: mistakes/capitals-only.py
    kind: letter-case
    hint: >-
      You accept `SPRING` but not `spring`. Which method would make the two the same before you
      compare?
reflection: >-
  With no code, which costs more in the end: seeds for 38, or seeds for 40? Is that a fault in your
  program or in the offer?
