title: A thread through the cave
section: Stack
pattern: Stack
difficulty: easy
concepts: [stacks]
prerequisites: [strings, lists]
languages: [python, cpp]
signature: "thread_left(steps: str) -> str"
cases:
  - requirement: Winds up the thread when the caver turns back
    visible:
      - {args: ["NEWN"], expect: "NN"}
    hidden:
      - {args: ["WWE"], expect: "W"}
      - {args: ["ESNNS"], expect: "E"}
  - requirement: Winds up several pieces in a row
    visible:
      - {args: ["ENEWSS"], expect: "ES"}
    hidden:
      - {args: ["NWSNES"], expect: ""}
      - {args: ["NSSW"], expect: "SW"}
  - requirement: Leaves all other thread on the ground
    visible:
      - {args: ["NESW"], expect: "NESW"}
    hidden:
      - {args: ["EEE"], expect: "EEE"}
      - {args: [""], expect: ""}
  - requirement: Is quick enough for 200,000 steps
    hidden:
      - {made_by: deep_and_back, expect: "WSSE"}
slow: >-
  Your answers are right, but you go over the whole walk again after each piece is wound up. Which
  single piece can a new step wind up?
inputs:
  steps: {length: [0, 200000], alphabet: NESW}
hints:
  - Follow `ENEWSS` with a pencil. Which piece of thread do you look at before each step?
  - It is the last piece still on the ground, which need not be the previous step.
  - >-
    Keep the pieces in a list. If the new step is the opposite of its last item, remove that item.
    Otherwise add the step.
steps:
  - Start with an empty list of pieces.
  - For each step, see whether there is a last piece and it points the opposite way.
  - If so, remove that piece. Otherwise add the step as a new piece.
  - Join the pieces into a text, oldest first.
mistakes:
  - file: mistakes/cancels-anywhere.py
    kind: stacks
    hint: >-
      You wind up the whole of the loop `NESW`. When the caver steps south, which piece is the last
      on the ground?
  - file: mistakes/looks-at-previous-step.py
    kind: wrong-variable
    hint: >-
      You wind up the wrong pieces after the caver has turned back once. Is the previous step always
      the last piece on the ground?
  - file: mistakes/assumes-some-thread.py
    kind: missing-case
    hint: >-
      Your program fails when the caver winds up all the thread and walks on. What is the last piece
      then?
reflection: Why would counting the steps in each direction not be enough?
