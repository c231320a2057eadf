title: The hasty exchange
section: Tries
pattern: Tries
difficulty: easy
concepts: [tries]
prerequisites: [dictionaries]
languages: [python, cpp]
signature: "first_rung(phones: list[str], dialled: list[str]) -> list[int]"
time_limit: 4
cases:
  - requirement: Rings as soon as a number is complete
    visible:
      - {args: [["4125", "41", "7"], ["4125", "70"]], expect: [1, 2]}
    hidden:
      - {args: [["1", "12", "123"], ["123", "12"]], expect: [0, 0]}
      - {args: [["555", "55", "56"], ["5559", "561"]], expect: [1, 2]}
  - requirement: Rings on the very last digit
    visible:
      - {args: [["08", "8"], ["8", "08"]], expect: [1, 0]}
    hidden:
      - {args: [["123456789012"], ["123456789012"]], expect: [0]}
  - requirement: Rings nothing otherwise
    visible:
      - {args: [["315"], ["31", "9315"]], expect: [-1, -1]}
    hidden:
      - {args: [["12"], ["132", "2"]], expect: [-1, -1]}
      - {args: [[], ["0"]], expect: [-1]}
      - {args: [["3"], []], expect: []}
  - requirement: Is quick enough for 50,000 phones and callers
    hidden:
      - {made_by: busy_exchange}
slow: >-
  Your answers are right, but you try every phone for every caller. After one digit, how many phones
  are still possible?
inputs:
  phones: {length: [0, 50000], each: {length: [1, 12], alphabet: "0123456789"}, distinct: true}
  dialled: {length: [0, 50000], each: {length: [1, 12], alphabet: "0123456789"}}
hints:
  - >-
    The phone that rings has a number that is a prefix of the digits. If several do, which is
    complete first?
  - >-
    Store the numbers in a trie, and follow a caller's digits down it. What must a node hold if a
    number ends there?
  - >-
    Keep the phone's index at the node where its number ends. Look for an index after each step
    down, including the last, and stop at the first.
steps:
  - Add each number to a trie, and store its index at the node where it ends.
  - For each caller, step down from the root one digit at a time.
  - After each step, if the node holds an index, that is the answer.
  - If a link is missing or the digits run out first, the answer is -1.
mistakes:
  - file: mistakes/waits-for-longest.py
    kind: early-return
    hint: >-
      With phones `4125` and `41`, you ring `4125`. What does the exchange do after the second
      digit?
  - file: mistakes/looks-before-stepping.py
    kind: off-by-one
    hint: >-
      A caller who dials exactly a phone's number gets -1. Do you look at the node that the last
      digit leads to?
  - file: mistakes/loses-phone-zero.py
    kind: wrong-condition
    hint: The phone at index 0 never rings. Does your test tell an index of 0 from no index at all?
reflection: How could you list the phones that can never ring?
