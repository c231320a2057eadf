title: The surveyor's notebook
section: Union-find
pattern: Union-find
difficulty: hard
concepts: [union-find]
prerequisites: [lists, tuples]
languages: [python, cpp]
signature: "wrong_notes(n: int, notes: list[tuple[int, int, int]]) -> list[int]"
time_limit: 3
cases:
  - requirement: Crosses out a note that earlier ones contradict
    visible:
      - {args: [3, [[0, 1, 5], [1, 2, -2], [0, 2, 4], [2, 0, -3]]], expect: [2]}
    hidden:
      - {args: [2, [[0, 1, 4], [1, 0, 4], [1, 0, -4]]], expect: [1]}
      - args:
          - 5
          - - [3, 4, 1]
            - [2, 3, 2]
            - [1, 2, 4]
            - [0, 1, 8]
            - [0, 4, 15]
            - [4, 1, -7]
            - [2, 4, 2]
            - [3, 0, -14]
        expect: [6]
  - requirement: Links up separate sets of pegs
    visible:
      - {args: [4, [[0, 1, 1], [2, 3, 1], [0, 2, 10], [1, 3, 10]]], expect: []}
    hidden:
      - {args: [4, [[0, 1, 3], [2, 3, 7], [1, 3, 20], [0, 2, 16], [2, 1, 13]]], expect: [4]}
      - {args: [4, [[1, 0, 3], [3, 2, 7], [1, 3, 20], [0, 2, 24], [0, 2, 20]]], expect: [4]}
  - requirement: Takes no account of a crossed-out note
    hidden:
      - {args: [3, [[0, 1, 2], [0, 1, 3], [0, 1, 3], [1, 2, 1], [0, 2, 3]]], expect: [1, 2]}
  - requirement: Handles a peg compared with itself, and no notes
    hidden:
      - {args: [1, [[0, 0, 0], [0, 0, 1]]], expect: [1]}
      - {args: [2, []], expect: []}
  - requirement: Handles heights beyond 32 bits
    hidden:
      - args:
          - 5
          - - [0, 1, 1000000000]
            - [1, 2, 1000000000]
            - [2, 3, 1000000000]
            - [3, 4, 1000000000]
            - [0, 4, -294967296]
        expect: [4]
  - requirement: Is quick enough for 60,000 notes
    hidden:
      - {made_by: whole_hillside, expect: [51000, 55555, 59998]}
slow: >-
  Your answers are right, but each note sends you along a long chain of pegs, or over a whole group.
  Could a peg skip its parent, and still know how high it stands?
inputs:
  n: {range: [1, 50000]}
  notes:
    length: [0, 60000]
    each:
      each: [{range: [0, n - 1]}, {range: [0, n - 1]}, {range: [-1000000000, 1000000000]}]
hints:
  - >-
    Can a note be wrong if no chain of kept notes links its two pegs? And if one does, how much
    freedom is left?
  - >-
    Beside each peg's parent, keep how much higher the peg is than that parent. Adding those up on
    the way to the leader gives a height that you can compare within the group.
  - >-
    To join two groups, go from `a`'s leader to `a`, on to `b` by `rise`, and from `b` to its
    leader: that is the gap between the leaders. When a peg skips its parent, add the parent's gap
    to its own.
steps:
  - Make each peg its own leader, standing 0 above its parent.
  - >-
    To find a peg's leader, follow the parents and add up the gaps. Point each peg that you pass at
    its parent's parent, first adding the parent's gap to its own.
  - For each note, find the leader of each peg, and its height above that leader.
  - >-
    If the leaders differ, point the second peg's leader at the first's. Its gap is the first peg's
    height plus the rise, less the second peg's height.
  - If they are the same, cross the note out unless the two heights differ by the rise.
mistakes:
  - file: mistakes/rise-between-leaders.py
    kind: union-find
    hint: >-
      You put the two leaders `rise` apart. The note is about `a` and `b`: what if they stand above
      or below their leaders?
  - file: mistakes/shortcut-forgets-gap.py
    kind: missing-step
    hint: >-
      Your heights go wrong along a longer chain. When a peg is pointed at its parent's parent, is
      its stored gap still true?
  - file: mistakes/ignores-direction.py
    kind: comparison
    hint: >-
      You keep both `(0, 1, 4)` and `(1, 0, 4)`. Can each of two pegs be 4 higher than the other?
reflection: >-
  What would you store in place of a gap if the notes said only "same side of the river" or
  "opposite sides"?
