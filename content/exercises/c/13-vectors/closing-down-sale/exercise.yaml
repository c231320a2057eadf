title: The closing-down sale
section: Vectors and algorithms
difficulty: easy
concepts: [vectors]
prerequisites: [references, arrays]
languages: [cpp]
signature: "mark_down(prices: list[int], cut: int)"
changes: prices
cases:
  - requirement: Takes the cut off every price
    visible:
      - {args: [[120, 90], 20], expect: [100, 70]}
    hidden:
      - {args: [[10000, 7], 0], expect: [10000, 7]}
      - {args: [[], 5], expect: []}
  - requirement: Stops at 1 penny
    visible:
      - {args: [[200, 30, 75], 50], expect: [150, 1, 25]}
    hidden:
      - {args: [[49, 50, 51, 52], 50], expect: [1, 1, 1, 2]}
inputs:
  prices: {length: [0, 100], each: {range: [1, 10000]}}
  cut: {range: [0, 10000]}
hints:
  - >-
    A loop of the form `for (int price : prices)` visits every price. Can it change them?
  - Make the loop variable a reference, so that it is the item itself.
  - The new price is the larger of 1 and the price less the cut. `std::max` gives that.
steps:
  - Go through the prices, with a reference to each.
  - Subtract the cut.
  - Store the result in the item, or 1 if the result is smaller than that.
mistakes:
  - file: mistakes/changes-copies.cpp
    kind: references
    hint: >-
      No price changes. The vector is passed by reference, but what about the variable of your loop?
  - file: mistakes/stops-at-zero.cpp
    kind: boundary
    hint: Some things in your sale are free. What is the lowest price allowed?
reflection: This function has two `&` signs. What would happen without the one in the parameter?
