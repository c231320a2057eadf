title: Leaving a loop early
kind: predict
section: Leaving a loop early
difficulty: easy
concepts: [control-flow]
prerequisites: [loops, accumulators]
languages: [python]
expect: "4\ntotal 9\n"
hints:
  - The pass for `0` meets `continue`. Is there still a pass for `5` after that?
  - In the pass for `5`, does the total change before the `break` or after it?
  - Once `break` has run, which line is next? Do `1` and `2` get a pass at all?
steps:
  - Take the digits one at a time, and keep a note of the total.
  - At a continue, go straight to the next digit.
  - At a break, go straight to the line after the loop, with the total as it is.
  - Write a digit down only if its pass reaches the end of the block.
mistakes:
  - file: mistakes/finishes-the-pass.txt
    kind: break
    hint: You print the 5. Does `break` wait for the end of the pass, or leave at once?
  - file: mistakes/continue-ends-the-loop.txt
    kind: continue
    hint: Your total stops growing at the `0`. Does `continue` end the loop, or only one pass?
  - file: mistakes/break-only-skips.txt
    kind: break
    hint: Your total includes the 1 and the 2. After `break`, are there any more passes?
references:
  - https://docs.python.org/3/tutorial/controlflow.html#break-and-continue-statements
reflection: What would the program print if the `break` were a second `continue`?
