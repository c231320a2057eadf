title: Editing the ledger
section: Stack
pattern: Stack
difficulty: hard
concepts: [stacks]
prerequisites: [classes, prefix-sums]
languages: [python, cpp]
signature:
  - "Ledger(opening: int)"
  - "insert(amount: int)"
  - "erase()"
  - "move_left()"
  - "move_right()"
  - "lowest() -> long"
cases:
  - requirement: Finds the lowest balance as entries are added
    visible:
      - calls:
          - {Ledger: [10]}
          - {insert: [-4]}
          - {insert: [7]}
          - {lowest: [], expect: 6}
          - {move_left: []}
          - {insert: [-9]}
          - {lowest: [], expect: -3}
    hidden:
      - calls:
          - {Ledger: [3]}
          - {lowest: [], expect: 3}
          - {insert: [5]}
          - {lowest: [], expect: 3}
  - requirement: Looks on both sides of the cursor
    visible:
      - calls:
          - {Ledger: [0]}
          - {insert: [2]}
          - {insert: [-5]}
          - {move_left: []}
          - {move_left: []}
          - {lowest: [], expect: -3}
          - {insert: [1]}
          - {lowest: [], expect: -2}
    hidden:
      - calls:
          - {Ledger: [1]}
          - {insert: [-3]}
          - {insert: [8]}
          - {insert: [-2]}
          - {move_left: []}
          - {move_left: []}
          - {move_left: []}
          - {lowest: [], expect: -2}
          - {move_right: []}
          - {insert: [-7]}
          - {lowest: [], expect: -9}
          - {move_right: []}
          - {erase: []}
          - {lowest: [], expect: -11}
  - requirement: Forgets an erased entry
    hidden:
      - calls:
          - {Ledger: [5]}
          - {insert: [-1]}
          - {insert: [-8]}
          - {lowest: [], expect: -4}
          - {erase: []}
          - {lowest: [], expect: 4}
          - {erase: []}
          - {lowest: [], expect: 5}
      - calls:
          - {Ledger: [0]}
          - {insert: [6]}
          - {insert: [-4]}
          - {move_left: []}
          - {erase: []}
          - {lowest: [], expect: -4}
  - requirement: Does nothing past either end
    hidden:
      - calls:
          - {Ledger: [4]}
          - {erase: []}
          - {move_left: []}
          - {move_right: []}
          - {lowest: [], expect: 4}
          - {insert: [-1]}
          - {move_right: []}
          - {erase: []}
          - {lowest: [], expect: 4}
      - calls:
          - {Ledger: [2]}
          - {insert: [-3]}
          - {move_left: []}
          - {move_left: []}
          - {erase: []}
          - {lowest: [], expect: -1}
          - {move_right: []}
          - {erase: []}
          - {lowest: [], expect: 2}
  - requirement: Handles balances beyond 32 bits
    hidden:
      - calls:
          - {Ledger: [-1000000000]}
          - {insert: [-1000000000]}
          - {insert: [-1000000000]}
          - {insert: [-1000000000]}
          - {move_left: []}
          - {move_left: []}
          - {move_left: []}
          - {lowest: [], expect: -4000000000}
  - requirement: Is quick enough for 150,000 calls
    hidden:
      - {made_by: edits_in_the_middle}
time_limit: 4
slow: >-
  Your answers are right, but you go over many entries for one call. Everything happens at the
  cursor. What could each entry remember about those that lie beyond it, away from the cursor?
inputs:
  opening: {range: [-1000000000, 1000000000]}
  amount: {range: [-1000000000, 1000000000]}
  calls: {length: [1, 150000]}
hints:
  - >-
    Keep the entries before the cursor in one pile and those after it in another, both with their
    tops at the cursor. What does each call do to the piles?
  - >-
    With each entry before the cursor, store the balance after it and the lowest balance up to it.
    Erasing then uncovers the right figures by itself.
  - >-
    Edits change every balance after the cursor, but all by the same amount. So with each entry
    there, store how far the balance dips, from just before that entry onwards. That follows from
    its amount and the dip of the next entry.
steps:
  - >-
    Keep two stacks that meet at the cursor. With each entry on the left, store the balance after it
    and the lowest balance so far.
  - >-
    To insert, work out those two figures from the top of the left stack, or from the opening
    balance, and push. To erase, pop.
  - >-
    To move left, pop from the left and push the amount on the right, with its dip: the amount plus
    the dip below it on the stack, or 0 if that sum is positive.
  - To move right, pop from the right and insert that amount.
  - >-
    The lowest balance is the lower of the lowest on the left, and the balance at the cursor plus
    the dip on top of the right stack.
mistakes:
  - file: mistakes/stops-at-cursor.py
    kind: missing-case
    hint: >-
      Your answer changes when the cursor only moves. Do the entries after the cursor count towards
      the lowest balance?
  - file: mistakes/dip-is-the-total.py
    kind: stacks
    hint: >-
      You miss a low point after the cursor when the balance recovers from it. Do you keep the
      lowest running total of those entries, or just their sum?
  - file: mistakes/keeps-only-last-balance.py
    kind: missing-step
    hint: >-
      You miss a low point before the cursor when the balance recovers from it. What does a new
      entry take over from the one before it?
reflection: Why can the entries before the cursor store real balances, when those after it cannot?
