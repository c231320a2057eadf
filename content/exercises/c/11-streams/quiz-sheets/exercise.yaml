title: Sheets from the quiz
section: Streams and strings in C++
difficulty: medium
concepts: [streams]
prerequisites: [input, c-strings]
languages: [cpp]
cases:
  - requirement: Adds up each sheet by itself
    visible:
      - input: "owls 7 12 9\nfoxes\nmoles 30\n"
        expect: "owls: 28 in 3\nfoxes: absent\nmoles: 30 in 1\n"
    hidden:
      - {input: "ants 50 50 50 50 50 50 50 50 50 50\n", expect: "ants: 500 in 10\n"}
      - {input: "bees 1  2 \nwasps 3 4\n", expect: "bees: 3 in 2\nwasps: 7 in 2\n"}
  - requirement: Tells no scores from scores of 0
    visible:
      - {input: "newts 0 0\n", expect: "newts: 0 in 2\n"}
    hidden:
      - {input: "toads\nfrogs 0\neels\n", expect: "toads: absent\nfrogs: 0 in 1\neels: absent\n"}
inputs:
  sheets:
    type: "list[tuple[str, str]]"
    length: [1, 20]
    each:
      each:
        - {length: [1, 12], alphabet: abcdefghijklmnopqrstuvwxyz}
        - {one_of: ["", "0", "50", "0 0", "7 12 9", "3 0 41 8", "1 2 3 4 5 6 7 8 9 10"]}
input_format: "{sheets}\n"
hints:
  - >-
    `>>` treats a line end like any other blank, so it cannot tell you where a sheet ends. What can?
  - Read each line with `std::getline`, and make a new `std::istringstream` from it.
  - >-
    Read the name from that stream, and then scores for as long as `>>` succeeds. Count them as you
    add them up.
steps:
  - Read lines until the input ends.
  - Make a stream from the line, and read the name from it.
  - Start a total and a count at 0, and read scores from that stream until there are no more.
  - If the count is 0, print that the team was absent. Otherwise print the total and the count.
mistakes:
  - file: mistakes/reads-past-the-line.cpp
    kind: input-format
    hint: >-
      Only the first team appears. When `>>` meets the next name in place of a score, the stream
      fails and stays failed. Could each line have a stream of its own?
  - file: mistakes/zero-means-absent.cpp
    kind: wrong-variable
    hint: >-
      You call a team absent when it played and scored nothing. Which number says whether it played?
reflection: Which two Python calls do the work of `getline` and the string stream here?
