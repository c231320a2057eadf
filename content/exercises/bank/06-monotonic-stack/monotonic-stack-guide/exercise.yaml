title: Monotonic stack
kind: predict
section: Monotonic stack
pattern: Monotonic stack
difficulty: easy
concepts: [monotonic-stack]
prerequisites: [stacks, while-loops]
languages: [python]
expect: "[8]\n[8, 3]\n[8, 3, 3]\n[8, 6]\n[8, 6, 2]\n"
hints:
  - Each new level is compared with the last item of the list only.
  - When the second 3 arrives, is `3 < 3` true?
  - After a pop, the `while` looks at the new last item. How many items does the 6 remove?
steps:
  - Start with an empty list.
  - For each level, cross out the last item for as long as it is less than that level.
  - Add the level at the end, and write the list down with its brackets and commas.
mistakes:
  - file: mistakes/pops-equals.txt
    kind: boundary
    hint: Your second 3 removes the first. Does the test use `<` or `<=`?
  - file: mistakes/pops-once.txt
    kind: monotonic-stack
    hint: Your 6 sits on top of a 3. Would the `while` stop with that 3 at the top?
reflection: What do the levels that are left on the stack at the end have in common?
