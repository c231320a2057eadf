title: Places in the fun run
section: Putting things in order
pattern: Nested loops
difficulty: medium
concepts: [sorting, lists]
prerequisites: [loops, conditions]
compare: tokens
ignore_case: true
rubric:
  - must_not_call: [sort, sorted, qsort, stable_sort]
    text: Works out the places without a ready-made sort
cases:
  - requirement: Gives lower times better places
    visible:
      - {input: "3\n420 380 500\n", expect: "2 1 3\n"}
    hidden:
      - {input: "1\n615\n", expect: "1\n"}
      - {input: "4\n1000 95 870 2400\n", expect: "3 1 2 4\n"}
  - requirement: Lets equal times share a place
    visible:
      - {input: "4\n300 300 310 290\n", expect: "2 2 4 1\n"}
    hidden:
      - {input: "3\n777 777 777\n", expect: "1 1 1\n"}
  - requirement: Leaves out those who did not finish
    visible:
      - {input: "5\n310 295 0 295 400\n", expect: "3 1 out 1 4\n"}
    hidden:
      - {input: "2\n0 0\n", expect: "out out\n"}
      - {input: "3\n0 512 0\n", expect: "out 1 out\n"}
inputs:
  times: {type: "list[int]", length: [1, 200], each: {range: [0, 3600]}}
input_format: "{len(times)}\n{times}\n"
hints:
  - Suppose that you ran in 310 seconds and can see everyone's time. How would you find your own place, without lining anyone up?
  - A runner in place 3 was beaten by how many others? Does that still hold when there are equal times?
  - For each runner, go through all the times again and count those that beat this one. Decide whether an equal time counts, and whether a 0 does.
steps:
  - Read the number of runners, and then all of their times into a list, as numbers.
  - Go through the runners in the order given. For a time of 0, print the word for a runner who did not finish.
  - For any other runner, start from place 1, and go through all the times again.
  - Add 1 to the place for each time that is above 0 and lower than this runner's. An equal time adds nothing.
  - Print the place, followed by a space or a line break, and go on to the next runner.
mistakes:
  - file: mistakes/zero-wins.py
    kind: missed-edge-case
    hint: Everyone loses a place when someone drops out. Does a time of 0 beat a time of 295 in your comparison?
  - file: mistakes/counts-equal-times.py
    kind: off-by-one
    hint: Runners with equal times push each other down. If all three run in the same time, how many were faster than the first?
  - file: mistakes/compares-text.py
    kind: number-as-text
    hint: You compare the times as text, and in text `"1000"` comes before `"95"`. What would turn each word of the input into a number?
references:
  - https://docs.python.org/3/tutorial/controlflow.html#for-statements
  - https://docs.python.org/3/library/stdtypes.html#str.split
  - https://en.cppreference.com/w/c/io/fscanf
reflection: About how many comparisons does your program make for 200 runners, and for 20,000? How would sorting the times first help?
