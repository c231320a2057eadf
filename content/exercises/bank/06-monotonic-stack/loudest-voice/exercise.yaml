title: The loudest voice
section: Monotonic stack
pattern: Monotonic stack
difficulty: medium
concepts: [monotonic-stack]
prerequisites: [stacks, lists]
languages: [python, cpp]
signature: "times_heard(volumes: list[int]) -> list[long]"
cases:
  - requirement: Counts the recordings for each singer
    visible:
      - {args: [[2, 5, 3]], expect: [1, 4, 1]}
    hidden:
      - {args: [[1, 2, 3, 4]], expect: [1, 2, 3, 4]}
      - {args: [[9, 6, 4, 1]], expect: [4, 3, 2, 1]}
      - {args: [[8, 2, 1, 5, 3, 9, 4]], expect: [5, 2, 1, 6, 1, 12, 1]}
  - requirement: Gives a tie to the singer on the left
    visible:
      - {args: [[4, 1, 4]], expect: [3, 1, 2]}
    hidden:
      - {args: [[7, 7, 7]], expect: [3, 2, 1]}
      - {args: [[1, 3, 3, 2, 3, 6]], expect: [1, 8, 3, 1, 2, 6]}
  - requirement: Handles one singer or none
    hidden:
      - {args: [[5]], expect: [1]}
      - {args: [[]], expect: []}
  - requirement: Is quick enough for 100,000 singers
    hidden:
      - {made_by: loudest_in_the_middle}
slow: >-
  Your answers are right, but you visit every group, or walk outwards from every singer. Could one
  pass find, for all the singers, the nearest neighbour on each side who would drown them out?
inputs:
  volumes: {length: [0, 100000], each: {range: [1, 1000000]}}
hints:
  - >-
    Pick one singer. How far to the left can a group start, and how far to the right can it end,
    with that singer still standing out?
  - >-
    On the left, someone just as loud is enough to stop you. On the right, it takes someone louder.
    Any allowed start goes with any allowed end.
  - >-
    Keep the singers who have not yet met a louder one. A newcomer is the right limit of all those
    that it removes, and the one that remains on top is its own left limit.
steps:
  - Go along the row with a stack of the singers who have nobody louder after them yet.
  - >-
    For each new singer, pop all those who are quieter. The distance to the newcomer is their number
    of possible ends.
  - >-
    The newcomer's number of possible starts is the distance to the singer now on top, or to just
    before the row if there is none. Then push the newcomer.
  - For a singer who is never popped, the possible ends run to the end of the row.
  - Multiply each singer's starts by their ends.
mistakes:
  - file: mistakes/tie-goes-right.py
    kind: boundary
    hint: >-
      Among equally loud singers, you favour the one on the right. Does an equal voice on the right
      end a singer's run of recordings?
  - file: mistakes/adds-the-sides.py
    kind: operator
    hint: >-
      For the 5 in `[2, 5, 3]` you count 3 groups, and not 4. With two possible starts and two
      possible ends, how many groups are there?
  - file: mistakes/never-beaten-get-nothing.py
    kind: start-value
    hint: >-
      A singer with nobody louder to the right gets 0 from you. How far can the groups of such a
      singer reach?
reflection: What must all the counts add up to, and how would that check catch a mistake with ties?
