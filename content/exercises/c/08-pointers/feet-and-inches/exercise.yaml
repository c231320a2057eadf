title: Two results from one call
section: Pointers
difficulty: easy
concepts: [pointers]
prerequisites: [pass-by-value, arrays]
languages: [c]
rubric:
  - must_define: split_length
cases:
  - requirement: Stores both results
    visible:
      - {input: "67\n", expect: "5 ft 7 in\n"}
    hidden:
      - {input: "1000\n", expect: "83 ft 4 in\n"}
      - {input: "13\n", expect: "1 ft 1 in\n"}
  - requirement: Copes when a result is 0
    visible:
      - {input: "24\n", expect: "2 ft 0 in\n"}
    hidden:
      - {input: "11\n", expect: "0 ft 11 in\n"}
      - {input: "0\n", expect: "0 ft 0 in\n"}
inputs:
  total: {type: int, range: [0, 1000]}
input_format: "{total}\n"
hints:
  - Inside the function, `feet` is an address. How do you name the `int` at that address?
  - Assign to `*feet` and `*inches`. Without the star, you would change only the pointer.
  - >-
    The call must hand over addresses, as a call of `scanf` does: put `&` before `feet` and
    `inches`.
steps:
  - >-
    In the function, divide the total by 12, and store the result in the variable that the first
    pointer leads to.
  - Store the remainder through the second pointer.
  - In the main function, pass the total and the addresses of the two variables.
mistakes:
  - file: mistakes/never-called.c
    kind: argument-unchanged
    hint: >-
      Both results stay at -1. Is the function called, and does it assign to what the pointers point
      to, with a star?
  - file: mistakes/addresses-swapped.c
    kind: wrong-arguments
    hint: Your feet and inches have changed places. Which address does each parameter receive?
reflection: Why is `total` passed without an `&`?
