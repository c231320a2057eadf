title: Which leak first?
section: Greedy
pattern: Greedy
difficulty: medium
concepts: [greedy]
prerequisites: [sorting, tuples]
languages: [python, cpp]
signature: "least_loss(leaks: list[tuple[int, int]]) -> long"
cases:
  - requirement: Weighs the time of a repair against the rate
    visible:
      - {args: [[[1, 1], [2, 6]]], expect: 15}
      - {args: [[[10, 5], [1, 2]]], expect: 57}
    hidden:
      - {args: [[[3, 4], [1, 1], [6, 9], [2, 7], [5, 2]]], expect: 176}
      - {args: [[[1, 3], [10, 20]]], expect: 223}
  - requirement: Tells apart leaks that are nearly as urgent
    hidden:
      - {args: [[[5, 3], [4, 3], [7, 4]]], expect: 103}
      - {args: [[[999, 1000], [998, 999]]], expect: 2994002}
      - {args: [[[2, 4], [3, 6], [1, 2]]], expect: 50}
  - requirement: Handles one leak or none
    visible:
      - {args: [[[4, 3]]], expect: 12}
    hidden:
      - {args: [[]], expect: 0}
  - requirement: Is quick enough for 70,000 leaks
    hidden:
      - {made_by: hard_frost, expect: 314706037888809}
time_limit: 3
slow: >-
  Your answers are right, but you try many orders, or search all the leaks for each repair. Does it
  depend on the other leaks which of two should go first?
inputs:
  leaks: {length: [0, 70000], each: {each: [{range: [1, 1000]}, {range: [1, 1000]}]}}
hints:
  - >-
    Take two leaks that are mended one straight after the other. If they change places, which losses
    change?
  - >-
    If A goes first, B loses its rate for the minutes of A as well. If B goes first, it is the other
    way round. Compare those two products.
  - >-
    A should go first when its minutes divided by its rate is the smaller. Sort by that, without
    rounding to a whole number, and keep a clock.
steps:
  - Sort the leaks by their minutes divided by their rate, smallest first. Keep the fractions.
  - Start a clock and a total at 0.
  - >-
    For each leak, move the clock on by its minutes, and then add the clock times its rate to the
    total.
  - Return the total.
mistakes:
  - file: mistakes/worst-leak-first.py
    kind: wrong-greedy-choice
    hint: >-
      You mend the leak with the highest rate first. What if it takes ten minutes, and one that is
      nearly as bad takes one?
  - file: mistakes/quickest-first.py
    kind: wrong-greedy-choice
    hint: You do the quickest repair first. Should a drip keep a burst main waiting?
  - file: mistakes/rounds-the-ratio.py
    kind: integer-division
    hint: >-
      Your order is nearly right, but 5 minutes for 3 litres ties with 4 minutes for 3. Does your
      division keep the fraction?
  - file: mistakes/dry-during-repair.py
    kind: wrong-order
    hint: >-
      A single leak loses nothing in your answer. Does the water stop when a repair begins, or when
      it ends?
reflection: How can you compare two leaks without dividing, and when would that matter?
