title: There and back
section: Variables and input
difficulty: medium
concepts: [variables]
prerequisites: [printing]
languages: [python]
cases:
  - requirement: Prints the journey out and the journey back
    visible:
      - {input: "Harbour\nCastle\n", expect: "Out: Harbour-Castle\nBack: Castle-Harbour\n"}
      - {input: "Zoo\nAirport\n", expect: "Out: Zoo-Airport\nBack: Airport-Zoo\n"}
    hidden:
      - {input: "Park\nPark\n", expect: "Out: Park-Park\nBack: Park-Park\n"}
  - requirement: Keeps the names just as they were typed
    hidden:
      - input: "Old Market\nNorth Gate\n"
        expect: "Out: Old Market-North Gate\nBack: North Gate-Old Market\n"
      - {input: "mill-lane\nQuay\n", expect: "Out: mill-lane-Quay\nBack: Quay-mill-lane\n"}
      - {input: "1\n2\n", expect: "Out: 1-2\nBack: 2-1\n"}
inputs:
  start: {type: str, length: [1, 20], alphabet: abelorstuCH}
  end: {type: str, length: [1, 20], alphabet: abelorstuCH}
input_format: "{start}\n{end}\n"
hints:
  - Two stations are typed, on two lines. How many times do you need `input()`, and how many names?
  - A comma in `print` would put spaces round the hyphen. What joins text without any?
  - >-
    A journey is three pieces joined with `+`: one station, `"-"`, and the other station. The way
    back uses the same three in another order.
steps:
  - Read the first station into one variable, and the second into another.
  - >-
    Print the label for the way out, then the first station, a hyphen and the second station joined
    together.
  - Print the label for the way back, then the same pieces with the stations the other way round.
mistakes:
  - file: mistakes/spaces-round-hyphen.py
    kind: stray-whitespace
    hint: >-
      Your ticket has a space on each side of the hyphen. What does `print` put in for every comma?
  - file: mistakes/one-name-for-both.py
    kind: overwritten-value
    hint: >-
      Both ends of your journey are the second station. What happens to a variable's old value when
      it gets a new one?
reflection: >-
  How would you print the first line using only `+`, with no commas? Where would the space have to
  go?
