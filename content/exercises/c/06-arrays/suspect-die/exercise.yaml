title: The suspect die
section: Arrays
difficulty: medium
concepts: [arrays]
prerequisites: [pass-by-value, input]
languages: [c]
cases:
  - requirement: Counts every face, even one that never came up
    visible:
      - {input: "6\n3 6 3 1 3 6\n", expect: "1 0 3 0 0 2\nMost often: 3\n"}
    hidden:
      - {input: "2\n1\n", expect: "1 0\nMost often: 1\n"}
      - {input: "4\n4 4 2\n", expect: "0 1 0 2\nMost often: 4\n"}
  - requirement: Names the lowest face of a tie
    visible:
      - {input: "4\n4 2 4 2\n", expect: "0 2 0 2\nMost often: 2\n"}
    hidden:
      - {input: "3\n3 2 1\n", expect: "1 1 1\nMost often: 1\n"}
  - requirement: Copes with a die of 20 faces
    hidden:
      - input: "20\n20 19 20 1\n"
        expect: "1 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 1 2\nMost often: 20\n"
inputs:
  faces: {type: int, range: [2, 20]}
  rolls: {type: "list[int]", length: [1, 100], each: {range: [1, faces]}}
input_format: "{faces}\n{rolls}\n"
hints:
  - >-
    You need not keep the rolls. What would you keep in a Python dictionary, and could an index do
    the job of its key?
  - >-
    Use the roll itself as an index into an array of counts. How large must the array be for index
    20 to exist?
  - >-
    Start every count at 0 with `= {0}`. While you print the counts, remember the first face with
    the largest.
steps:
  - Make an array of counts, all 0, with a place for every face that a die can have.
  - Read rolls until the input ends, adding 1 to the count of each.
  - >-
    Go through the faces in order and print each count. Remember a face when its count beats that of
    the best so far.
  - End the line, and print the face that you remembered.
mistakes:
  - file: mistakes/no-place-for-20.c
    kind: off-by-one
    hint: Only a roll of 20 goes wrong. What is the highest index of an array of 20 items?
  - file: mistakes/counts-never-set.c
    kind: start-value
    hint: Your counts are huge numbers. What is in an array that is declared without any values?
reflection: Would an array of counts still suit if the rolls could be any `int`?
