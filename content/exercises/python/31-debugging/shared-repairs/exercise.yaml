title: Mend the repair accounts
section: Finding a fault
difficulty: hard
concepts: [debugging]
prerequisites: [testing, aliasing, dictionaries, integer-division]
languages: [python]
signature: "balances(count: int, bills: list[tuple[int, int, list[int]]]) -> dict[int, int]"
cases:
  - requirement: Shares one bill in whole pounds
    visible:
      - {args: [3, [[1, 9, []]]], expect: {1: 6, 2: -3, 3: -3}}
      - {args: [3, [[3, 7, [1]]]], expect: {1: 0, 2: -4, 3: 4}}
    hidden:
      - {args: [4, [[4, 2, [4]]]], expect: {1: -1, 2: -1, 3: 0, 4: 2}}
  - requirement: Adds up several bills
    hidden:
      - {args: [2, [[1, 10, []], [2, 4, []]]], expect: {1: 3, 2: -3}}
      - {args: [2, [[2, 6, []], [2, 8, []]]], expect: {1: -7, 2: 7}}
  - requirement: Excuses a flat from one bill only
    hidden:
      - {args: [3, [[1, 8, [3]], [3, 6, []]]], expect: {1: 2, 2: -6, 3: 4}}
  - requirement: Ignores a bill that nobody shares
    hidden:
      - {args: [2, [[1, 50, [2, 1]], [2, 5, [2]]]], expect: {1: -5, 2: 5}}
  - requirement: Lists every flat when there are no bills
    hidden:
      - {args: [2, []], expect: {1: 0, 2: 0}}
inputs:
  count: {range: [1, 6]}
  bills:
    length: [0, 8]
    each:
      each:
        - {range: [1, count]}
        - {range: [1, 500]}
        - {length: [0, count], distinct: true, each: {range: [1, count]}}
hints:
  - Try each function by itself. What should `shares(9, [1, 2, 3])` return, and what does it return?
  - >-
    Once single bills are right, try two bills with nobody excused. Print `balance` just before and
    just after a payment is entered.
  - >-
    Now excuse a flat from the first of two bills. Print `flats` at the top of the loop. Should it
    ever change?
steps:
  - >-
    Test the shares of one bill. Make exactly as many flats take an extra pound as there are pounds
    left over.
  - Test two bills. Make a payment add to the flat's balance, and not replace it.
  - Test two bills with a flat excused from the first. Take excused flats out of a copy of the list.
  - Run all your cases again, and check that each answer adds up to 0.
mistakes:
  - file: mistakes/excused-for-ever.py
    kind: aliasing
    hint: >-
      Your balances add up to 0, but a flat that is excused once never shares a bill again. What is
      in `flats` after the first bill?
  - file: mistakes/payment-replaces-balance.py
    kind: overwritten-value
    hint: >-
      With two bills, your balances no longer add up to 0. What happens to a flat's earlier balance
      when it pays?
  - file: mistakes/only-the-shares-mended.py
    kind: missing-case
    hint: >-
      Every single bill is right now. The other two bugs need a second bill to show. Work out
      `balances(2, [(1, 10, []), (2, 4, [])])` by hand, and trace it.
reflection: >-
  Which of the three bugs could the check that the balances add up to 0 never have found? Why?
