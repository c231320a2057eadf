title: The rack of offcuts
section: Pointers
difficulty: hard
concepts: [pointers]
prerequisites: [pass-by-value, arrays]
languages: [c]
rubric:
  - must_define: best_board
cases:
  - requirement: Picks the shortest board that is long enough
    visible:
      - input: "3\n120 45 80\n50 40 200\n"
        expect: "Board 2: 30 left\nBoard 1: 5 left\nNo board\n"
    hidden:
      - input: "3\n10 90 60\n60 10 1\n"
        expect: "Board 2: 0 left\nBoard 0: 0 left\nBoard 1: 89 left\n"
      - input: "20\n60 59 58 57 56 55 54 53 52 51 50 49 48 47 46 45 44 43 42 41\n41 60\n"
        expect: "Board 19: 0 left\nBoard 0: 0 left\n"
  - requirement: Picks the first of equal boards
    visible:
      - {input: "3\n70 50 50\n30 30\n", expect: "Board 1: 20 left\nBoard 2: 20 left\n"}
    hidden:
      - {input: "2\n8 8\n8 8 8\n", expect: "Board 0: 0 left\nBoard 1: 0 left\nNo board\n"}
  - requirement: Gives NULL when no board will do
    hidden:
      - {input: "0\n5\n", expect: "No board\n"}
      - {input: "2\n0 299\n300\n", expect: "No board\n"}
inputs:
  boards: {type: "list[int]", length: [0, 20], each: {range: [0, 300]}}
  wanted: {type: "list[int]", length: [1, 20], each: {range: [1, 300]}}
input_format: "{len(boards)}\n{boards}\n{wanted}\n"
hints:
  - >-
    Walk a pointer from `begin` until it equals `end`. Remember the best board as a pointer too,
    since its length would not say where it is.
  - Start the best pointer at `NULL`. What must you test before you compare a board with `*best`?
  - >-
    A board is the new best if it is long enough, and either there is no best yet or it is shorter.
    `||` skips its right side when the left is true.
steps:
  - Start with a best pointer that points nowhere.
  - Move a second pointer over every board, stopping when it reaches the end.
  - >-
    If the board is long enough, and there is no best yet or this one is shorter, make the best
    pointer point to it.
  - Return the best pointer.
mistakes:
  - file: mistakes/follows-null.c
    kind: pointers
    hint: >-
      You compare the first suitable board with `*best`. What does `best` point to at that moment?
  - file: mistakes/compares-addresses.c
    kind: comparison
    hint: >-
      You always take the first board that is long enough. Are you comparing the lengths of two
      boards, or their addresses?
reflection: What could `main` no longer do if the function returned the length of the board?
