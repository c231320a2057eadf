title: Loops inside loops
kind: predict
section: Loops inside loops
difficulty: easy
concepts: [nested-loops]
prerequisites: [loops, accumulators, control-flow]
languages: [python]
expect: "aaa 3\nb 4\nccc 7\n"
hints:
  - Which loop does the `print` belong to? That tells you how many lines there are.
  - For `b`, how many passes of the inner loop get past the `if` before the `break` runs?
  - One of `line` and `count` starts afresh for each letter. Which one carries on growing?
steps:
  - Take the letters one at a time. For each, empty the line, and leave the count as it is.
  - Go through the numbers from the start, adding to the line and the count in each pass.
  - At the break, stop going through the numbers, and go to the line after the inner loop.
  - Write down the line and the count, and move on to the next letter.
mistakes:
  - file: mistakes/break-leaves-both.txt
    kind: break
    hint: Your output ends at the `break`. How many of the two loops does it leave?
  - file: mistakes/count-starts-again.txt
    kind: wrong-block
    hint: Your count goes back to 0 for each letter. How many times does `count = 0` run?
reflection: What would the second line be if the `break` were a `continue`?
