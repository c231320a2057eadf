title: One side of the street
section: Repeating with for
difficulty: easy
concepts: [loops]
prerequisites: [arithmetic]
languages: [python]
cases:
  - requirement: Visits every second number, from the first to the last
    visible:
      - {input: "7\n13\n", expect: "House 7\nHouse 9\nHouse 11\nHouse 13\nFinished\n"}
      - {input: "2\n4\n", expect: "House 2\nHouse 4\nFinished\n"}
    hidden:
      - {input: "196\n200\n", expect: "House 196\nHouse 198\nHouse 200\nFinished\n"}
  - requirement: Copes with a single house
    hidden:
      - {input: "1\n1\n", expect: "House 1\nFinished\n"}
rubric:
  - must_use: for
inputs:
  first: {type: int, range: [1, 200]}
  last: {type: int, range: [first, 200]}
input_format: "{first}\n{last}\n"
hints:
  - Which `range` gives exactly 7, 9, 11 and 13? Try some in a cell.
  - The third number of a range is its step. How far apart are next-door houses?
  - >-
    A range stops before its second number, so that number must be a little more than the last
    house.
steps:
  - Read the two house numbers.
  - Loop over the numbers from the first to just past the last, in steps of 2.
  - Print each of them after its label.
  - After the loop, print the closing word once.
mistakes:
  - file: mistakes/misses-the-last-house.py
    kind: off-by-one
    hint: The last house gets no leaflet from you. Where does a range stop?
  - file: mistakes/both-sides.py
    kind: loops
    hint: >-
      You go from house 7 to house 8, which is across the road. How do you tell `range` to take
      larger steps?
reflection: Which range would visit the same houses on the way back, from the last to the first?
