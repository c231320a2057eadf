title: Enough beads for the kit
section: Sliding window
pattern: Sliding window
difficulty: hard
concepts: [sliding-window]
prerequisites: [counting, strings]
languages: [python, cpp]
signature: "count_pieces(beads: str, kit: str) -> long"
cases:
  - requirement: Counts the pieces that hold the kit
    visible:
      - {args: ["rgbr", "br"], expect: 4}
    hidden:
      - {args: ["xxabxx", "ab"], expect: 9}
      - {args: ["aaabbb", "ba"], expect: 9}
      - {args: ["z", "z"], expect: 1}
  - requirement: Needs a colour as often as it is listed
    visible:
      - {args: ["ggyg", "gg"], expect: 4}
    hidden:
      - {args: ["abbabaab", "aba"], expect: 17}
  - requirement: Returns 0 when no piece will do
    visible:
      - {args: ["rgb", "rr"], expect: 0}
    hidden:
      - {args: ["aaaa", "ab"], expect: 0}
      - {args: ["", "a"], expect: 0}
  - requirement: Is quick enough for 100,000 beads
    hidden:
      - {made_by: large_kit, expect: 2738282433}
slow: >-
  Your answers are right, but you gather the kit afresh from every start. When the end of the piece
  moves on by a bead, can its latest possible start move back?
inputs:
  beads: {length: [0, 100000], alphabet: abcdefghijklmnopqrstuvwxyz}
  kit: {length: [1, 100000], alphabet: abcdefghijklmnopqrstuvwxyz}
hints:
  - >-
    If a piece holds the kit, so does any piece that contains it. For one fixed last bead, which
    starts work?
  - >-
    All the starts up to some latest one work, and that latest start never moves back as the end
    moves on. Keep counts of the beads between the two.
  - >-
    Keep the number of beads of the kit that are still missing. While it is 0, drop beads from the
    left. The number of beads dropped so far is then the number of pieces that end here.
steps:
  - Count how many beads of each colour are wanted, and how many are missing in all.
  - >-
    Take in the beads one at a time. If that colour was still wanted, one fewer is missing. Lower
    its wanted count either way, even below 0.
  - >-
    While nothing is missing, drop the first bead that you hold and raise its wanted count. If that
    rises above 0, a bead is missing again.
  - >-
    Add the number of beads dropped so far to the total, since each is a start that works for this
    end.
  - After the last bead, return the total.
mistakes:
  - file: mistakes/one-of-each-colour.py
    kind: counts-duplicates
    hint: >-
      You accept a piece with one `r` for the kit `rr`. Does what you store about the kit say how
      many of each colour it needs?
  - file: mistakes/shortest-pieces-only.py
    kind: sliding-window
    hint: You count one piece for each start that works. If `rgb` holds the kit, what about `rgbr`?
  - file: mistakes/drops-one-bead.py
    kind: wrong-condition
    hint: >-
      Your count goes wrong when a piece begins with spare beads. After dropping one bead, might you
      still hold the whole kit?
reflection: >-
  How would you change your solution to find the length of the shortest piece that holds the kit?
