title: Hashing
kind: predict
section: Hashing
pattern: Hashing
difficulty: easy
concepts: [hashing]
prerequisites: [dictionaries, sets]
languages: [python]
expect: "3 0\n5 0\n3 1\n1 2\n5 3\n"
hints:
  - Keep `counts` on paper, and change it only when you reach the line that changes it.
  - When the first 3 asks for `6 - 3`, what is in `counts`?
  - >-
    A parcel stays in `counts` after it has been part of a pair. Which earlier parcel suits the last
    5?
steps:
  - Draw a table with columns for the weight, the weight that it wants, the pairs and the counts.
  - >-
    For each parcel, look the wanted weight up in the counts of the row above, and add what you find
    to the pairs.
  - Only then add the parcel itself to the counts.
  - Write down the weight and the pairs from each row.
mistakes:
  - file: mistakes/finds-itself.txt
    kind: wrong-order
    hint: >-
      You have a pair after a single parcel. Which runs first, the line that looks in `counts` or
      the line that adds to it?
  - file: mistakes/uses-parcels-up.txt
    kind: hashing
    hint: Your last 5 finds no partner. Does any line take the 1 out of `counts`?
references:
  - https://docs.python.org/3/tutorial/datastructures.html#dictionaries
  - https://en.cppreference.com/w/cpp/container/unordered_map
reflection: What would the program count if its two lines that use the dictionary changed places?
