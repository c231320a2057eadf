title: Who won the cup?
section: More than two choices
difficulty: medium
concepts: [branching]
prerequisites: [conditions]
languages: [python]
cases:
  - requirement: Names the team with more goals
    visible:
      - {input: "2\n0\n", expect: "Home wins\n"}
    hidden:
      - {input: "0\n1\n", expect: "Away wins\n"}
      - {input: "10\n9\n", expect: "Home wins\n"}
  - requirement: Lets the penalties decide a level match
    visible:
      - {input: "1\n1\n3\n4\n", expect: "Away wins on penalties\n"}
    hidden:
      - {input: "0\n0\n5\n4\n", expect: "Home wins on penalties\n"}
      - {input: "3\n3\n9\n10\n", expect: "Away wins on penalties\n"}
  - requirement: Calls for a replay when the penalties are level too
    visible:
      - {input: "2\n2\n5\n5\n", expect: "Replay\n"}
    hidden:
      - {input: "0\n0\n0\n0\n", expect: "Replay\n"}
inputs:
  scores: {type: "list[list[int]]", length: [2, 4], each: {length: 1, each: {range: [0, 20]}}}
input_format: "{scores}\n"
hints:
  - >-
    The goals alone can turn out in three ways. Start with a chain for those, and leave the level
    match for last.
  - >-
    After a score of 2 to 0, no penalties are typed. Where must the two extra `input()` lines go, so
    that they do not run then?
  - >-
    In the branch for level goals, read the penalties. Then put a second chain of three inside that
    branch.
steps:
  - Read the two numbers of goals.
  - >-
    If the home team has more, say that it wins. Otherwise, if the away team has more, say that it
    wins.
  - Otherwise, and only then, read the two numbers of penalties.
  - Inside that branch, compare the penalties in the same three ways, and print the matching line.
mistakes:
  - file: mistakes/always-reads-penalties.py
    kind: input-format
    hint: >-
      Your program waits for penalties after a match that the goals have decided. In which branch
      are those two lines really there to read?
  - file: mistakes/no-replay.py
    kind: missing-case
    hint: >-
      When the penalties are level, you give the cup to the away team. If the home team did not
      score more, what two possibilities are left?
reflection: >-
  What is the smallest number of matches that you must try, to see every `print` in your program
  run?
