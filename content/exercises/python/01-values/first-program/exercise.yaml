title: Your first program
kind: predict
section: Your first program
difficulty: easy
concepts: [printing]
languages: [python]
expect: "Sums\n5\n4 + 1\nScore 7\n"
hints:
  - >-
    `4 + 1` appears twice. What is different about the second time?
  - One of the five lines starts with `#`. What does Python do with that line?
  - In `1 + 2 * 3` there are no brackets. Which comes first, the adding or the multiplying?
steps:
  - Go down the program one line at a time, and skip any line that is a comment.
  - Copy text that is in quotes exactly as it is, but leave the quotes out.
  - Work out any calculation that is not in quotes, and multiply before you add.
  - Give each print a line of its own, with one space wherever a comma separates two values.
mistakes:
  - file: mistakes/adds-first.txt
    kind: precedence
    hint: >-
      Your last line has 9, which is what you get from left to right. Which part of `1 + 2 * 3` does
      Python work out first?
  - file: mistakes/works-out-text.txt
    kind: number-as-text
    hint: >-
      You have 5 twice. The third line of the program has quotes round `4 + 1`. What does Python do
      with text in quotes?
references:
  - https://docs.python.org/3/tutorial/introduction.html#numbers
reflection: Where would you add brackets to make the last line print `Score 9`?
