title: Mirror mileage
section: Functions get copies
difficulty: medium
concepts: [pass-by-value]
prerequisites: [types, input]
languages: [c]
signature: "miles_to_mirror(mileage: int) -> int"
rubric:
  - must_define: reversed
cases:
  - requirement: Counts the miles to the next mirror number
    visible:
      - {args: [120], expect: 1}
      - {args: [25053], expect: 99}
    hidden:
      - {args: [10], expect: 1}
      - {args: [1000], expect: 1}
      - {args: [199992], expect: 10}
      - {args: [998900], expect: 1099}
  - requirement: Gives 0 for a mirror number
    visible:
      - {args: [44], expect: 0}
    hidden:
      - {args: [0], expect: 0}
      - {args: [1], expect: 0}
      - {args: [999999], expect: 0}
inputs:
  mileage: {range: [0, 999999]}
hints:
  - >-
    Write `reversed` first, above the other function. Which two signs give the last digit of a
    number, and the rest?
  - >-
    Take digits off the end of the parameter until it is 0. Before you add each to the result,
    multiply the result by 10.
  - >-
    `reversed` uses up only its own copy, so you can compare its result with the number that you
    gave it. Try 0 more miles, then 1, and so on.
steps:
  - In the helper, start a result at 0.
  - >-
    While the number is above 0, move its last digit onto the end of the result. Then return the
    result.
  - In the main function, start a count of miles at 0.
  - While the mileage plus the count differs from its reverse, add 1 to the count. Return the count.
mistakes:
  - file: mistakes/always-drives-on.c
    kind: start-value
    hint: For 44 you drive on to 55. Which mileage should be the first that you test?
  - file: mistakes/returns-the-mileage.c
    kind: wrong-result
    hint: >-
      You return the mirror number itself. The driver wants the distance to it. Do you still have
      the mileage that you started from?
reflection: >-
  What would go wrong if the loop of `reversed` stood inside `miles_to_mirror`, and worked on
  `mileage` itself?
