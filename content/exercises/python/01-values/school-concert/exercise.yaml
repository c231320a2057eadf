title: The school concert
section: Your first program
difficulty: hard
concepts: [printing]
languages: [python]
cases:
  - requirement: Prints the chairs, the tickets and the money, each after its label
    visible:
      - {input: "", expect: "Chairs: 552\nTickets: 517\nMoney: 4136\n"}
hints:
  - >-
    Get the line for the chairs right first. How many rows are there, upstairs and downstairs
    together?
  - The rows must be added before you multiply by 24. What makes Python add first?
  - >-
    Each line can reuse the calculation of the line above. For the money, put brackets round the
    whole calculation for the tickets. Brackets can go inside other brackets.
steps:
  - >-
    Print the first label, and after a comma the two numbers of rows, added in brackets and
    multiplied by the chairs in a row.
  - Print the second label, and the same calculation with the choir's chairs subtracted.
  - >-
    Print the third label, and the whole of the second calculation in brackets, multiplied by the
    price of a ticket.
mistakes:
  - file: mistakes/rows-not-bracketed.py
    kind: precedence
    hint: >-
      You get 161 chairs, but the 17 rows downstairs alone hold more than that. In `17 + 6 * 24`,
      which rows are multiplied by 24?
  - file: mistakes/tickets-not-bracketed.py
    kind: precedence
    hint: >-
      Your first two lines are right, but there is less money than there are tickets. Which number
      does your last line multiply by 8?
reflection: >-
  If the hall gained a row, how many places in your program would have to change? The next lesson
  brings that down to one.
