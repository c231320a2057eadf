title: Mend the fairy lights
section: Linked lists
pattern: Linked lists
difficulty: easy
concepts: [linked-lists]
prerequisites: [classes, while-loops]
languages: [python, cpp]
signature: "mend(bulbs: ListNode) -> ListNode"
cases:
  - requirement: Removes a blown bulb and the one after it
    visible:
      - {args: [[4, 0, 7, 5]], expect: [4, 5]}
    hidden:
      - {args: [[1, 0, 2, 3, 0, 4, 5, 6]], expect: [1, 3, 5, 6]}
      - {args: [[3, 1, 2]], expect: [3, 1, 2]}
  - requirement: Handles blown bulbs side by side
    visible:
      - {args: [[2, 0, 0, 6, 3]], expect: [2, 3]}
    hidden:
      - {args: [[5, 0, 0, 0, 1, 9]], expect: [5, 9]}
      - {args: [[8, 0, 1, 0, 2, 7]], expect: [8, 7]}
  - requirement: Handles both ends of the string
    visible:
      - {args: [[0, 8, 1]], expect: [1]}
    hidden:
      - {args: [[6, 2, 0]], expect: [6, 2]}
      - {args: [[0]], expect: []}
      - {args: [[0, 3]], expect: []}
      - {args: [[]], expect: []}
inputs:
  bulbs: {length: [0, 1000], each: {range: [0, 9]}}
hints:
  - >-
    To take a bulb out, you change the link of the bulb before it. What will you do when the very
    first bulb is blown?
  - >-
    Put a dummy node in front, and hold on to the last bulb that you kept. Judge the bulb after that
    one.
  - >-
    Once a blown bulb is unlinked, you can no longer see it. Keep a flag that says whether the bulb
    you last judged was blown.
steps:
  - Put a dummy node before the first bulb, and treat it as the last node kept.
  - >-
    Look at the bulb after the last one kept. If it is blown, or the bulb judged before it was, link
    past it. Otherwise it becomes the last one kept.
  - Note whether that bulb was blown, and repeat until no bulb follows.
  - Return the node after the dummy.
mistakes:
  - file: mistakes/returns-old-head.py
    kind: lost-link
    hint: >-
      Your result still begins with a blown bulb. If the first node is removed, which node should
      you return?
  - file: mistakes/removes-in-pairs.py
    kind: missing-case
    hint: >-
      In `[2, 0, 0, 6, 3]` you keep the 6. The second 0 is scorched, but what does it do to the next
      bulb?
reflection: Which lines would you have to add if you could not use a dummy node?
