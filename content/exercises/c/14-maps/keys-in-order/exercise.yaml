title: Maps and sets
kind: predict
section: Maps and sets
difficulty: easy
concepts: [maps]
prerequisites: [vectors]
languages: [cpp]
expect: "3\n3 2\n8 0\n12 2\n"
hints:
  - List every key that appears inside square brackets, even in a test.
  - Square brackets add a missing key, with the value 0. Does `count` add one?
  - The loop goes through the keys from the smallest to the largest.
steps:
  - Keep a table of keys and values.
  - >-
    Whenever square brackets name a key that is not there, add it with a value of zero, and then
    carry on.
  - Print the size, and then the entries in order of their keys.
mistakes:
  - file: mistakes/asking-adds-nothing.txt
    kind: missing-key
    hint: Your map has no peg 8. What does `coats[8]` do when that key is missing?
  - file: mistakes/order-of-arrival.txt
    kind: ordering
    hint: >-
      You list the pegs in the order of their arrival, as a `dict` would. How does a `std::map` keep
      its keys?
reflection: How would you write the test so that it leaves the map as it was?
