title: Functions that call themselves
kind: predict
section: Functions that call themselves
difficulty: easy
concepts: [recursion]
prerequisites: [functions, scope]
languages: [python]
expect: "down 1\ndown 2\nfloor\nup 2\nup 1\n"
hints:
  - >-
    Give each call of `dive` a card of its own, with its `depth` written on it, and pile the cards
    up.
  - When `dive(3)` returns, which call was waiting for it, and at which line?
  - >-
    `dive(depth + 1)` does not change `depth` on the card of the call that is waiting.
steps:
  - Start a card for the first call, and follow it line by line.
  - At a call, mark your place, and put a new card on top with its own depth.
  - When a call ends, take its card off, and go on from the mark on the card beneath.
  - Write down each printed line as you reach it, until no cards are left.
mistakes:
  - file: mistakes/return-ends-all.txt
    kind: early-return
    hint: You stop at `floor`. Does that `return` end every call, or only the latest?
  - file: mistakes/first-call-ends-first.txt
    kind: wrong-order
    hint: You have `up 1` before `up 2`. Can `dive(1)` go on while `dive(2)` is unfinished?
reflection: What would `dive(4)` do, and which small change to the base case would make that safe?
