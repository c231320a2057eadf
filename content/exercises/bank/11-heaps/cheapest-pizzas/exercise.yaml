title: The cheapest pizzas
section: Heaps
pattern: Heaps
difficulty: hard
concepts: [heaps]
prerequisites: [sorting, tuples]
languages: [python, cpp]
signature: "cheapest(toppings: list[int], count: int) -> list[long]"
time_limit: 4
cases:
  - requirement: Lists the cheapest prices in order
    visible:
      - {args: [[6, 1, 3], 5], expect: [0, 1, 3, 4, 6]}
    hidden:
      - {args: [[8, 4, 2, 1], 12], expect: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11]}
      - {args: [[10, 11, 12, 13], 6], expect: [0, 10, 11, 12, 13, 21]}
      - {args: [[5, 2], 1], expect: [0]}
  - requirement: Lists a price once for each pizza
    visible:
      - {args: [[2, 2], 4], expect: [0, 2, 2, 4]}
    hidden:
      - {args: [[1, 2, 3], 8], expect: [0, 1, 2, 3, 3, 4, 5, 6]}
      - {args: [[7, 7, 7], 6], expect: [0, 7, 7, 7, 14, 14]}
  - requirement: Stops when the pizzas run out
    visible:
      - {args: [[9], 5], expect: [0, 9]}
    hidden:
      - {args: [[], 3], expect: [0]}
  - requirement: Handles prices beyond 32 bits
    hidden:
      - args: [[900000000, 1000000000, 800000000], 8]
        expect: [0, 800000000, 900000000, 1000000000, 1700000000, 1800000000, 1900000000,
          2700000000]
  - requirement: Is quick enough for 50,000 toppings
    hidden:
      - {made_by: long_menu}
      - {made_by: many_small_toppings}
slow: >-
  Your answers are right, but you make far more pizzas than you return. Could each pizza that you
  list add just two candidates?
inputs:
  toppings: {length: [0, 50000], each: {range: [1, 1000000000]}}
  count: {range: [1, 50000]}
hints:
  - >-
    There are far too many pizzas to list. If each pizza led on to a few that cost no less, a heap
    could hand them to you in order of price.
  - >-
    Sort the toppings, and describe a pizza by its price and its last topping in that order. You
    need moves that reach every pizza by exactly one route.
  - >-
    Two moves are enough: add the topping after the last one, or swap the last one for it. Start
    from the pizza with only the cheapest topping.
steps:
  - Sort the toppings. The first answer is 0, for the plain pizza.
  - >-
    If there is a topping, start a heap with the pizza that has only the cheapest, stored as its
    price and the position of its last topping.
  - Pop the cheapest pizza, and add its price to the answers.
  - >-
    If a topping follows its last one, push two pizzas: one with that topping added, and one with it
    in place of the last.
  - Repeat until there are enough answers, or the heap is empty.
mistakes:
  - file: mistakes/only-adds.py
    kind: missing-case
    hint: >-
      Every pizza of yours with toppings has the cheapest one. Which move would lead to a pizza
      without it?
  - file: mistakes/unsorted-toppings.py
    kind: assumes-sorted
    hint: >-
      Your prices do not always rise. If the toppings are not sorted, can a swap make a pizza
      cheaper than one already listed?
  - file: mistakes/drops-equal-prices.py
    kind: counts-duplicates
    hint: For `[2, 2]` you list the price 2 once. How many different pizzas cost 2?
reflection: >-
  Pick any pizza with two or more toppings. How can you tell which of the two moves made it, and
  from which pizza?
