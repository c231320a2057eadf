title: The day's catch
section: Reading input
difficulty: easy
concepts: [input]
prerequisites: [types, overflow]
languages: [c]
tolerance: 0.0001
cases:
  - requirement: Counts and adds the weights, however they are laid out
    visible:
      - {input: "12.5 8\n20.25\n", expect: "Crates: 3\nWeight: 40.75\n"}
    hidden:
      - {input: "50\n", expect: "Crates: 1\nWeight: 50.00\n"}
      - {input: "1.1\n\n  2.2   3.3\n", expect: "Crates: 3\nWeight: 6.60\n"}
      - {input: "4 0 6\n", expect: "Crates: 3\nWeight: 10.00\n"}
  - requirement: Copes with no crates
    hidden:
      - {input: "", expect: "Crates: 0\nWeight: 0.00\n"}
inputs:
  weights: {type: "list[float]", length: [0, 100], each: {range: [0, 50]}}
input_format: "{weights}\n"
hints:
  - How does `scanf` tell you that it found another weight?
  - Make the call of `scanf` the condition of a `while`, and compare its result with 1.
  - Read into a `double` with `%lf`. Start both the count and the total at 0.
steps:
  - Start a count and a total at 0. The total must be able to hold a fraction.
  - Try to read a weight, and go on for as long as exactly one value was stored.
  - For each weight, add 1 to the count and add the weight to the total.
  - Print both after the loop.
mistakes:
  - file: mistakes/reads-whole-numbers.c
    kind: wrong-type
    hint: Your loop stops at the first decimal point. Which marker, and which type, can take 12.5?
  - file: mistakes/count-never-set.c
    kind: start-value
    hint: >-
      Your count of crates is a huge number that has nothing to do with the input. What does it hold
      before the first crate?
reflection: What would your program print if the third weight were mistyped as a word?
