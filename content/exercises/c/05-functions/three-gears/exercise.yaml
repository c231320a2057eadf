title: Three gears
section: Functions get copies
difficulty: hard
concepts: [pass-by-value]
prerequisites: [types, input, overflow]
languages: [c]
signature: "turns_to_line_up(first: int, second: int, third: int) -> long"
rubric:
  - must_define: gcd
cases:
  - requirement: Finds when the marks line up
    visible:
      - {args: [4, 6, 10], expect: 15}
      - {args: [3, 5, 7], expect: 35}
    hidden:
      - {args: [6, 10, 15], expect: 5}
      - {args: [2, 8, 4], expect: 4}
      - {args: [12, 18, 27], expect: 9}
  - requirement: Needs one turn when the others divide the first
    hidden:
      - {args: [12, 4, 6], expect: 1}
      - {args: [1, 1, 1], expect: 1}
  - requirement: Copes with very large gears
    visible:
      - {args: [1000, 99991, 99989], expect: 9998000099}
    hidden:
      - {args: [999983, 999979, 1000000], expect: 999979000000}
      - {args: [1000000, 1000000, 500000], expect: 1}
inputs:
  first: {range: [1, 1000000]}
  second: {range: [1, 1000000]}
  third: {range: [1, 1000000]}
hints:
  - >-
    Solve it for two gears first. After how many teeth are the marks of gears with 4 and 6 teeth
    both at the top?
  - >-
    Those two then act like one gear with 12 teeth. A function for the least common multiple can be
    called twice.
  - >-
    The teeth can reach 10 to the power of 18. An argument is converted to the type of its
    parameter, so give your helpers `long long` parameters and results.
steps:
  - Write the helper for the greatest common divisor, using the wider whole type throughout.
  - Write a second helper for the least common multiple of two numbers.
  - Find the least common multiple of the first two gears, and then of that and the third.
  - Divide by the teeth of the first gear, and return the result.
mistakes:
  - file: mistakes/helpers-use-int.c
    kind: too-small
    hint: Small gears work, and large ones do not. Which types do your helpers take and return?
  - file: mistakes/one-divisor-for-three.c
    kind: missing-step
    hint: >-
      Dividing the product by the common divisor works for two numbers, but not for three. Can you
      combine two gears first, and then the third?
reflection: >-
  `gcd` changes both of its parameters. Why can its caller still use the two numbers afterwards?
