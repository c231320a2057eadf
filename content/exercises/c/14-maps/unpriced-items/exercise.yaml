title: Items without a price
section: Maps and sets
difficulty: easy
concepts: [maps]
prerequisites: [vectors]
languages: [cpp]
signature: "basket_cost(prices: dict[str, int], basket: list[str]) -> int"
cases:
  - requirement: Adds up the basket
    visible:
      - {args: [{fig: 40, lime: 25}, [fig, lime, fig]], expect: 105}
    hidden:
      - {args: [{fig: 40}, []], expect: 0}
  - requirement: Gives -1 for an item that is not listed
    visible:
      - {args: [{fig: 40, lime: 25}, [fig, kiwi]], expect: -1}
    hidden:
      - {args: [{}, [yam]], expect: -1}
  - requirement: Accepts a free item
    hidden:
      - {args: [{bag: 0, yam: 90}, [bag, yam]], expect: 90}
inputs:
  prices:
    length: [0, 5]
    keys: {one_of: [bag, fig, kiwi, lime, yam]}
    each: {range: [0, 1000]}
  basket: {length: [0, 50], each: {one_of: [bag, fig, kiwi, lime, yam]}}
hints:
  - >-
    What would `prices[item]` give for an item that is not listed? Could you tell it from a free
    one?
  - Ask whether the key is there with `count` or `find`, before you use its value.
  - >-
    Return -1 as soon as an item is missing. Otherwise add `prices.at(item)`, which also works on a
    `const` map.
steps:
  - Start a total at 0.
  - For each item in the basket, ask whether the price list has that key, without adding it.
  - If not, return -1 at once. Otherwise add its price.
  - Return the total.
mistakes:
  - file: mistakes/zero-means-missing.cpp
    kind: missing-key
    hint: >-
      You refuse a basket with a free item. A price of 0 and a missing key look the same through
      square brackets. What tells them apart?
  - file: mistakes/never-asks.cpp
    kind: missing-key
    hint: >-
      An item that is not listed stops your program with an exception. What can you ask before you
      call `at`?
reflection: Why does the compiler refuse `prices[item]` when the map is `const`?
