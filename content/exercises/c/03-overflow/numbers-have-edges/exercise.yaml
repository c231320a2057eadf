title: When numbers do not fit
kind: predict
section: When numbers do not fit
difficulty: easy
concepts: [overflow]
prerequisites: [types]
languages: [c]
expect: "1\n4294967295\nIn stock\n4\n"
hints:
  - The loop runs twice. Can `stock` hold the result of the second subtraction?
  - An `unsigned` goes round like a clock. What comes just below 0?
  - The `if` sees the value that was last printed. Adding 5 then goes round again, the other way.
steps:
  - Follow the loop round by round, and note the stock after each.
  - When a result would be below zero, count on downwards from the largest value.
  - Test the condition with that value.
  - When a result would pass the largest value, count on upwards from zero.
mistakes:
  - file: mistakes/goes-negative.txt
    kind: overflow
    hint: Your stock falls to -1. Is there any negative value in the range of an `unsigned`?
  - file: mistakes/stops-at-zero.txt
    kind: overflow
    hint: Your stock stops at 0. Does an `unsigned` stop at the end of its range, or go round?
reflection: Which test before the subtraction would keep the stock from going round?
