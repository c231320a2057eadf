title: Birds of one garden
section: Dictionaries and classes
pattern: Counting by key
difficulty: medium
concepts: [dictionaries]
prerequisites: [lists, strings]
signature: "loyal_birds(sightings: list[tuple[int, str]]) -> set[str]"
cases:
  - requirement: Keeps the birds of one house and drops the rest
    visible:
      - {args: [[[2, wren], [7, crow], [9, crow]]], expect: [wren]}
    hidden:
      - {args: [[[1, jay], [2, owl], [3, finch]]], expect: [jay, owl, finch]}
      - {args: [[[1, crow], [2, crow], [3, crow], [3, owl]]], expect: [owl]}
  - requirement: Counts a house once, however often it reports a bird
    visible:
      - {args: [[[4, owl], [4, owl], [4, jay]]], expect: [owl, jay]}
    hidden:
      - {args: [[[5, wren], [8, jay], [5, wren], [6, jay], [8, jay]]], expect: [wren]}
  - requirement: Gives an empty set when no bird is loyal
    hidden:
      - {args: [[[3, finch], [12, finch]]], expect: []}
      - {args: [[]], expect: []}
inputs:
  sightings:
    length: [0, 100]
    each:
      each: [{range: [1, 12]}, {one_of: [crow, finch, jay, owl, wren]}]
hints:
  - Pick one bird. What do you need to know about it, once you have read all the sightings?
  - A count of sightings cannot tell two visits to one house from visits to two. What could you keep for each bird instead?
  - A dictionary's values can be sets. Give each bird its own set of houses, and look at the sizes at the end.
steps:
  - Make an empty table that gives, for each bird, the set of houses where it was seen.
  - Go through the sightings. When a bird is not in the table yet, give it a new, empty set of its own.
  - Add the sighting's house to that bird's set. A house that is there already changes nothing.
  - After the last sighting, go through the table, and collect in a new set each bird whose set holds exactly one house.
  - Return that set of birds.
mistakes:
  - file: mistakes/counts-sightings.py
    kind: counts-duplicates
    hint: You count sightings, not houses. An owl is seen twice at number 4. At how many houses was it seen?
  - file: mistakes/remembers-last-house.py
    kind: overwritten-value
    hint: Every bird comes out as loyal. When the crow turns up at number 9, do you still know that it was at number 7?
  - file: mistakes/one-set-for-all.py
    kind: shared-object
    hint: All your birds share one set of houses, so adding to one adds to all. How many sets does your function make?
references:
  - https://docs.python.org/3/tutorial/datastructures.html#sets
  - https://en.cppreference.com/w/cpp/container/set
reflection: Could you solve this while keeping at most one house number for each bird? What else would you have to remember?
