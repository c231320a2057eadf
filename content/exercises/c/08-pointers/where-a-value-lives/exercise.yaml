title: Pointers
kind: predict
section: Pointers
difficulty: easy
concepts: [pointers]
prerequisites: [pass-by-value, arrays]
languages: [c]
expect: "5 6\n5 16\n16 5\n"
hints:
  - Draw a box for each score, and an arrow for each pointer.
  - An assignment with a star on the left changes a box. One without moves an arrow.
  - >-
    `p = q` makes `p` point where `q` points at that moment. It does not tie `p` to `q`.
steps:
  - Draw the two variables as boxes, and the two pointers as arrows.
  - When a pointer has a star before it, follow its arrow, and read or change that box.
  - When a pointer itself is assigned to, redraw only its own arrow.
mistakes:
  - file: mistakes/copy-links-the-values.txt
    kind: shared-data
    hint: >-
      You keep `home` and `away` equal after `*p = *q`. Does that line move an arrow, or copy a
      number once?
  - file: mistakes/pointer-follows-pointer.txt
    kind: pointers
    hint: In your last line, `p` has moved along with `q`. Which of them does `q = &home` assign to?
reflection: Which of these assignments is most like `a = b` for two lists in Python?
