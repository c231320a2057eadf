title: Play it again
section: Stack
pattern: Stack
difficulty: medium
concepts: [stacks]
prerequisites: [strings, integer-division]
languages: [python, cpp]
signature: "count_beats(score: str) -> int"
cases:
  - requirement: Repeats passages, also inside one another
    visible:
      - {args: ["o[o[oo23"], expect: 16}
    hidden:
      - {args: ["[oo2[o4o"], expect: 9}
      - {args: ["oo[3o"], expect: 3}
  - requirement: Goes back to the start when no passage is open
    visible:
      - {args: ["oo2o3"], expect: 15}
    hidden:
      - {args: ["o[o23"], expect: 9}
      - {args: ["4o"], expect: 1}
  - requirement: Plays an unclosed passage once
    visible:
      - {args: ["oo[o[o2"], expect: 5}
    hidden:
      - {args: ["o[oo[ooo["], expect: 6}
  - requirement: Handles an empty score
    hidden:
      - {args: [""], expect: 0}
  - requirement: Returns the remainder of a huge count
    hidden:
      - {args: ["o444444444444443[[[[[[[[[[[[[[[[o444444444444443"], expect: 610612729}
      - {args: ["ooo4343434343434343434343434343434343434343"], expect: 466088697}
  - requirement: Is quick enough for 100,000 signs
    hidden:
      - {made_by: deep_repeats, expect: 401251611}
slow: >-
  Your answers are right, but you write the music out, or read a passage more than once. What one
  number is all that you need to know about a passage when it closes?
inputs:
  score: {length: [0, 100000], alphabet: "o[234"}
hints:
  - You never need the beats themselves, only how many the current passage has so far.
  - >-
    At a `[`, the count so far must wait until the new passage closes. Several counts may be
    waiting. Which is needed first?
  - >-
    At a `[`, put the count aside and start from 0. At a digit, multiply, then add back the latest
    count that was put aside, if any. Remember those still waiting at the end.
steps:
  - Keep the beats of the current passage, and a stack of counts that are waiting.
  - At a beat, add 1. At an opening sign, push the count and start again from 0.
  - >-
    At a digit, multiply the count by it and keep the remainder. If a count is waiting, pop it and
    add it on.
  - At the end, add all the counts that are still waiting, and return the remainder.
mistakes:
  - file: mistakes/repeats-earlier-beats.py
    kind: wrong-order
    hint: >-
      The beats before a `[` get repeated with the passage. Do you multiply before you add the
      waiting count back, or after?
  - file: mistakes/loses-unclosed-passages.py
    kind: missing-case
    hint: >-
      When a passage is never closed, the beats before it go missing. What is still waiting when the
      score ends?
  - file: mistakes/no-final-remainder.py
    kind: missing-step
    hint: >-
      One of your answers is larger than 1,000,000,007. Do you take the remainder after your last
      addition?
reflection: >-
  A recursive function could read the score too. What would play the part of your stack, and what
  would limit it?
