title: The half-price rail
section: Comprehensions
difficulty: easy
concepts: [comprehensions]
prerequisites: [lists, integer-division]
languages: [python]
signature: "sale_prices(prices: list[int], least: int) -> list[int]"
rubric:
  - must_use: comprehension
cases:
  - requirement: Halves the dear things, and leaves out the rest
    visible:
      - {args: [[30, 8, 50], 20], expect: [15, 25]}
    hidden:
      - {args: [[200, 60, 200], 5], expect: [100, 30, 100]}
  - requirement: Rounds down
    visible:
      - {args: [[45], 10], expect: [22]}
    hidden:
      - {args: [[7, 1], 1], expect: [3, 0]}
  - requirement: Includes a price of exactly `least`
    hidden:
      - {args: [[11, 12, 13], 12], expect: [6, 6]}
  - requirement: Gives an empty list when nothing is dear enough
    hidden:
      - {args: [[3, 9], 40], expect: []}
      - {args: [[], 15], expect: []}
inputs:
  prices: {length: [0, 50], each: {range: [1, 200]}}
  least: {range: [1, 200]}
hints:
  - Start with a comprehension that halves every price. Which division gives whole pounds?
  - >-
    Cheap things must not appear at all. Where does a comprehension take an `if` that leaves items
    out?
  - >-
    The halving goes at the front. The test goes at the end, and compares the old price with
    `least`.
steps:
  - Go through the prices in a list comprehension.
  - Keep only those that are at least the given amount.
  - Make the value for each half of the price, rounded down, and return the list.
mistakes:
  - file: mistakes/tests-the-new-price.py
    kind: wrong-order
    hint: >-
      With `least` at 20, something that cost 30 is missing from your rail. Which price decides
      whether it goes there, the old or the new?
  - file: mistakes/keeps-cheap-things.py
    kind: comprehensions
    hint: >-
      The 8 is still in your list. An `if` with an `else` only chooses a value. Where does the `if`
      go that leaves an item out?
references:
  - https://docs.python.org/3/tutorial/datastructures.html#list-comprehensions
reflection: How would you get the total that the rail is worth, without making a list?
