title: Money for timber
section: Greedy
pattern: Greedy
difficulty: hard
concepts: [greedy]
prerequisites: [sorting, tuples]
languages: [python, cpp]
signature: "least_money(jobs: list[tuple[int, int]]) -> long"
cases:
  - requirement: Orders the jobs that make a profit
    visible:
      - {args: [[[10, 30], [4, 7]]], expect: 7}
    hidden:
      - {args: [[[9, 10], [2, 12], [20, 21]]], expect: 9}
      - {args: [[[5, 6], [1, 2], [3, 4]]], expect: 3}
  - requirement: Orders the jobs that make a loss
    visible:
      - {args: [[[9, 1], [6, 5]]], expect: 10}
    hidden:
      - {args: [[[3, 2], [20, 10]]], expect: 20}
      - {args: [[[7, 0], [12, 8], [5, 4], [15, 6]]], expect: 21}
  - requirement: Mixes both kinds of job
    visible:
      - {args: [[[3, 2], [8, 20]]], expect: 8}
    hidden:
      - {args: [[[14, 9], [2, 5], [6, 1], [4, 8]]], expect: 7}
      - {args: [[[4, 1], [10, 10], [1, 3]]], expect: 8}
  - requirement: Returns 0 when no money is needed
    hidden:
      - {args: [[]], expect: 0}
      - {args: [[[3, 0], [0, 5]]], expect: 0}
  - requirement: Handles amounts beyond 32 bits
    hidden:
      - {args: [[[1000000000, 0], [1000000000, 1], [1000000000, 0]]], expect: 2999999999}
  - requirement: Is quick enough for 70,000 jobs
    hidden:
      - {made_by: busy_year, expect: 3623857400000}
time_limit: 3
slow: >-
  Your answers are right, but you try many orders, or search all the jobs for each next one. Could
  you settle the whole order without knowing how much money there is?
inputs:
  jobs:
    length: [0, 70000]
    each: {each: [{range: [0, 1000000000]}, {range: [0, 1000000000]}]}
hints:
  - >-
    Can it ever help to do a job that makes a loss just before one that makes a profit? And among
    the profitable jobs, which is the easiest to begin?
  - >-
    For the jobs that make a loss, run time backwards. The money at the end is the same in any
    order, and each job now takes its payment and gives back its outlay.
  - >-
    Backwards, those jobs are profitable, so the smallest payment comes last. Do the profitable jobs
    by rising outlay, then the others by falling payment, and see how deep into the starting money
    you go.
steps:
  - Split the jobs into those that pay at least their outlay, and those that pay less.
  - Put the first kind first, from the lowest outlay to the highest.
  - Put the second kind after them, from the highest payment to the lowest.
  - >-
    Go through that order, keeping the outlays so far less the payments so far. Look at that figure
    after each outlay, before its payment.
  - Return the highest that it was, or 0 if there are no jobs.
mistakes:
  - file: mistakes/dearest-loss-first.py
    kind: wrong-greedy-choice
    hint: >-
      Among the jobs that make a loss, you begin with the highest outlay. Try `(9, 1)` and `(6, 5)`
      in both orders. Which of their numbers decides?
  - file: mistakes/smallest-loss-first.py
    kind: wrong-greedy-choice
    hint: >-
      Among the jobs that make a loss, you begin with the smallest loss. Try `(3, 2)` and `(20, 10)`
      in both orders. Which needs less?
  - file: mistakes/best-profit-first.py
    kind: wrong-greedy-choice
    hint: You begin with the job that earns most. Could a cheaper job first earn part of its outlay?
  - file: mistakes/paid-in-advance.py
    kind: wrong-order
    hint: >-
      You find that profitable jobs need no money at all. At which moment of a job is the purse
      emptiest?
reflection: Does it matter in which group you put a job whose payment equals its outlay? Why?
