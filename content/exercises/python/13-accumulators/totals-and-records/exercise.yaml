title: Totals, counts and records
kind: predict
section: Totals, counts and records
difficulty: easy
concepts: [accumulators]
prerequisites: [loops]
languages: [python]
expect: "10\n0\n253\n"
hints:
  - Write down all three accumulators after the pass for `3`, before you go on to `5`.
  - What does `lowest` start as? Is any of the three digits smaller than that?
  - In `digit + trail`, does the new digit go in front of the old ones, or behind them?
steps:
  - Note the starting value of each accumulator.
  - For each digit, add it to the total as a number.
  - In the same pass, keep whichever is smaller, the lowest so far or the digit.
  - Join the digit and the trail as text, in the order in which the line names them.
  - After the last pass, write out the three values.
mistakes:
  - file: mistakes/trusts-the-name.txt
    kind: start-value
    hint: 2 is the lowest digit, but does it ever get into `lowest`? What is `min(0, 2)`?
  - file: mistakes/joins-at-the-end.txt
    kind: wrong-order
    hint: >-
      Your trail is in the order of the digits. In the second pass, `digit` is `"5"` and `trail` is
      `"3"`. What is `digit + trail`?
  - file: mistakes/both-as-meant.txt
    kind: accumulators
    hint: >-
      The total is right. For the other two, follow the second pass exactly: what is `min(0, 5)`,
      and what is `"5" + "3"`?
reflection: Which starting value would make `lowest` right for any string of digits?
