title: Mend the bill
section: Your first program
difficulty: medium
concepts: [printing]
languages: [python]
cases:
  - requirement: Prints the bill with the right prices
    visible:
      - {input: "", expect: "Bill\nTea 6\nCake 8\nTotal 14\n"}
hints:
  - The error message points to line 1. How does Python know that `Bill` is meant as text?
  - The line for the cake is right. What does the line for the tea have that it does not?
  - >-
    The total should be the price of the teas plus the price of the cakes. How does the last line
    work out the teas?
steps:
  - Put quotes round the heading, so that Python treats it as text.
  - Take the quotes off the calculation for the tea, so that Python works it out.
  - In the total, make the part for the teas a multiplication, as it is on the line for the tea.
mistakes:
  - file: mistakes/sum-still-quoted.py
    kind: number-as-text
    hint: >-
      Your bill shows `3 * 2` where it should show 6. What tells Python to copy that out instead of
      calculating it?
  - file: mistakes/total-still-wrong.py
    kind: operator
    hint: >-
      The tea and the cake are right, but 6 and 8 do not make 13. Which sign in the last line is
      wrong?
reflection: >-
  Python reported only one of the three mistakes. Why could it not know that the other two were
  mistakes?
