title: The top-up that vanishes
section: Functions get copies
difficulty: easy
concepts: [pass-by-value]
prerequisites: [types, input]
languages: [c]
rubric:
  - must_define: top_up
cases:
  - requirement: Keeps each top-up
    visible:
      - {input: "10\n5 20\n", expect: "15\n35\n"}
    hidden:
      - {input: "0\n1 0 48\n", expect: "1\n1\n49\n"}
  - requirement: Never goes over 50
    visible:
      - {input: "45\n10 3\n", expect: "50\n50\n"}
    hidden:
      - {input: "49\n2\n", expect: "50\n"}
      - {input: "20\n30\n", expect: "50\n"}
      - {input: "50\n50\n", expect: "50\n"}
inputs:
  balance: {type: int, range: [0, 50]}
  amounts: {type: "list[int]", length: [1, 20], each: {range: [0, 50]}}
input_format: "{balance}\n{amounts}\n"
hints:
  - >-
    There are two variables called `balance`. Which does `top_up` change, and which does `main`
    print?
  - >-
    The new balance has to travel back to `main`. What must change in the first line of the function
    for that?
  - Make `top_up` return an `int`, and assign the result of the call to `balance`.
steps:
  - Give the function a whole number as its result type.
  - At its end, return the new balance.
  - In the loop, store the result of the call in the balance before you print it.
mistakes:
  - file: mistakes/result-not-stored.c
    kind: dropped-result
    hint: Your balance still never moves. If `top_up` returns the new one, where does `main` put it?
  - file: mistakes/prints-without-storing.c
    kind: argument-unchanged
    hint: >-
      Each top-up starts from the first balance again. You print what the function returns, but do
      you keep it?
reflection: Would the starter have worked in Python? What if the balance had been an item of a list?
