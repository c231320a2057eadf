title: Sound clippings
section: Stack
pattern: Stack
difficulty: hard
concepts: [stacks]
prerequisites: [strings, tuples]
languages: [python, cpp]
signature: "count_sound(signs: str) -> int"
cases:
  - requirement: Counts clippings that are nested or side by side
    visible:
      - {args: ["([])[]"], expect: 4}
    hidden:
      - {args: ["()()()()"], expect: 10}
      - {args: ["()[()()]()"], expect: 9}
  - requirement: Counts nothing across a sign that does not fit
    visible:
      - {args: ["[(])"], expect: 0}
    hidden:
      - {args: ["(])"], expect: 0}
      - {args: ["())()"], expect: 2}
      - {args: ["[()(]()]"], expect: 2}
  - requirement: Finds sound clippings among unclosed brackets
    visible:
      - {args: ["()(()"], expect: 2}
    hidden:
      - {args: ["](([][]"], expect: 3}
      - {args: [""], expect: 0}
  - requirement: Is quick enough for 100,000 signs
    hidden:
      - {made_by: nested_rows, expect: 450035000}
slow: >-
  Your answers are right, but you read on from every possible start. If a closing bracket has found
  its partner, how do the sound clippings that end at it relate to those that end just before that
  partner?
inputs:
  signs: {length: [0, 100000], alphabet: "()[]"}
hints:
  - >-
    Count the sound clippings by where they end. The shortest one that ends at a closing bracket
    starts at its partner. Where can longer ones start?
  - >-
    A longer one is a sound clipping that ends just before the partner, with this one added. So the
    count here is the count there, plus 1.
  - >-
    With each open bracket, keep the count from just before it. A closing bracket that does not fit
    spoils every bracket that is still open.
steps:
  - >-
    Keep a stack of open brackets, the number of sound clippings that end at the current sign, and a
    total.
  - At an opening bracket, push it together with that number, and set the number to 0.
  - >-
    At a closing bracket that fits the top of the stack, pop it. The number becomes the one that was
    stored, plus 1.
  - At any other closing bracket, empty the stack and set the number to 0.
  - After each sign, add the number to the total.
mistakes:
  - file: mistakes/counts-pairs-only.py
    kind: missing-case
    hint: >-
      You count one clipping for each matched pair. How many sound clippings are there in `()[]`?
  - file: mistakes/skips-bad-bracket.py
    kind: stacks
    hint: >-
      You find a sound clipping in `(])`. After a closing bracket that does not fit, can any bracket
      before it still be closed soundly?
  - file: mistakes/carries-count-inside.py
    kind: start-value
    hint: >-
      Your count is too high when a bracket opens right after a sound clipping. Can a sound clipping
      end at an opening bracket?
reflection: What would you store with each open bracket to find the longest sound clipping?
