title: Repeating with while
kind: predict
section: Repeating with while
difficulty: easy
concepts: [while-loops]
prerequisites: [conditions]
languages: [python]
expect: "6\n2\n-2\ncups 3\n"
hints:
  - In each pass, is `water` printed before or after 4 is taken from it?
  - After two passes, `water` is 2. Is `water > 0` still true?
  - Once a pass has begun, all three of its lines run, whatever happens to `water`.
steps:
  - Note the starting values of the water and the cups.
  - Test the condition. If it is true, follow every line of the block, and update your notes.
  - Go back to the condition, and repeat until it is false.
  - Follow the line after the loop once.
mistakes:
  - file: mistakes/stops-before-zero.txt
    kind: while-loops
    hint: >-
      You stop when `water` is 2, as there is not enough for another cup. Does the condition ask
      whether there is enough, or only whether there is any?
  - file: mistakes/leaves-mid-pass.txt
    kind: while-loops
    hint: >-
      You count the third cup, but print nothing in that pass. Does Python test the condition again
      before it reaches `print(water)`?
references:
  - https://docs.python.org/3/tutorial/introduction.html#first-steps-towards-programming
reflection: Which condition would make the loop pour only full cups, and never go below 0?
