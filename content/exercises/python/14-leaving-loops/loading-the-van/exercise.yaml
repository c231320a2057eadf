title: Loading the van
section: Leaving a loop early
difficulty: medium
concepts: [control-flow]
prerequisites: [while-loops, accumulators]
languages: [python]
cases:
  - requirement: Loads crates until the word end
    visible:
      - {input: "100\n10\n25\nend\n", expect: "Leaves with 35\n"}
    hidden:
      - {input: "40\nend\n", expect: "Leaves with 0\n"}
  - requirement: Passes over crates that weigh more than 50
    hidden:
      - input: "500\n51\n50\n100\n1\nend\n"
        expect: "Too heavy: 51\nToo heavy: 100\nLeaves with 51\n"
  - requirement: Leaves at the first crate that does not fit
    visible:
      - {input: "60\n30\n70\n20\n15\n5\nend\n", expect: "Too heavy: 70\nLeaves with 50\n"}
    hidden:
      - {input: "9\n10\n80\n2\nend\n", expect: "Leaves with 0\n"}
  - requirement: Takes a crate that fills the van exactly, and reads on
    hidden:
      - {input: "45\n20\n25\n60\n1\nend\n", expect: "Too heavy: 60\nLeaves with 45\n"}
inputs:
  limit: {type: int, range: [1, 500]}
  crates: {type: "list[list[int]]", length: [1, 20], each: {length: 1, each: {range: [1, 100]}}}
input_format: "{limit}\n{crates}\nend\n"
hints:
  - Two of the four rules end the loading, and one only ends the turn of one crate. Which are which?
  - >-
    A line may be a word or a number. Compare it with `end` while it is still text, and only then
    turn it into a number.
  - >-
    Inside `while True`, write an `if` for each of the first three rules, in their order. A crate
    that gets past all three is added to the load.
steps:
  - Read the limit, and start the load at 0.
  - In a loop, read a line. Leave the loop if it is the closing word.
  - Turn the line into a number. If it is more than 50, print the message and start the next pass.
  - If the load and this crate together exceed the limit, leave the loop. Otherwise add the crate.
  - After the loop, print the load.
mistakes:
  - file: mistakes/waits-for-a-smaller-crate.py
    kind: continue
    hint: >-
      When the crate of 15 does not fit, your van stays and takes the 5 behind it. Should that rule
      end one pass, or the whole loop?
  - file: mistakes/loads-before-asking.py
    kind: wrong-order
    hint: >-
      Your van leaves with 65, though it can carry only 60. How can you ask whether a crate fits
      before it is on board?
  - file: mistakes/converts-the-word.py
    kind: wrong-order
    hint: >-
      Your program stops with a `ValueError` at the last line. What does `int` make of `end`, and
      what could you ask before using it?
reflection: How would you write the same loop with `elif` and `else`, and no `continue`?
