title: Exceptions
kind: predict
section: Exceptions
difficulty: easy
concepts: [exceptions]
prerequisites: [functions, control-flow, lists]
languages: [python]
expect: "added 5\nskipped six\nadded 2\n7 3\n"
hints:
  - For `"six"`, which of the three lines in the `try` block fails?
  - Which line of that block has run already by then, and which one never runs?
  - The `try` is inside the loop. Where does Python go when the `except` block ends?
steps:
  - Keep a note of both variables, and take one piece at a time.
  - Follow the try block line by line. If a line fails, go straight to the except block.
  - Keep any change that was made before the failing line.
  - Carry on with the next piece, and finish with the line after the loop.
mistakes:
  - file: mistakes/try-block-goes-on.txt
    kind: exceptions
    hint: You both skip and add `six`. Does Python go back into the `try` block after the `except`?
  - file: mistakes/failure-is-undone.txt
    kind: wrong-order
    hint: Your `tried` is 2. Does `tried += 1` run before `int` fails, or after?
  - file: mistakes/loop-ends.txt
    kind: control-flow
    hint: >-
      You never reach `"2"`. The exception was caught inside the loop. Is there anything left to
      stop it?
references:
  - https://docs.python.org/3/tutorial/errors.html#handling-exceptions
reflection: Where would you move `tried += 1`, to count only the pieces that were added?
