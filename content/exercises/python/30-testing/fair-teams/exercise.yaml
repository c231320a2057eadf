title: Are the teams fair?
section: Testing with assert
difficulty: hard
concepts: [testing]
prerequisites: [comprehensions, sorting, tuples]
languages: [python]
signature: "try_check(players: int, apart: list[tuple[int, int]], teams: list[list[int]]) -> str"
cases:
  - requirement: Accepts a right split
    visible:
      - {args: [5, [[1, 2]], [[4, 1], [2, 5, 3]]], expect: accepted}
    hidden:
      - {args: [3, [], [[3, 1, 2]]], expect: accepted}
      - {args: [3, [[1, 2], [3, 2]], [[2], [3], [1]]], expect: accepted}
  - requirement: Wants every player exactly once
    visible:
      - {args: [4, [], [[1, 2], [2, 4]]], expect: rejected}
    hidden:
      - {args: [3, [], [[1, 2], [3, 1]]], expect: rejected}
      - {args: [3, [], [[1], [2]]], expect: rejected}
      - {args: [3, [], [[1, 2], [4]]], expect: rejected}
      - {args: [2, [], []], expect: rejected}
  - requirement: Rejects an empty team
    hidden:
      - {args: [2, [], [[1], [], [2]]], expect: rejected}
  - requirement: Rejects uneven teams
    hidden:
      - {args: [6, [], [[1], [2, 3], [4, 5, 6]]], expect: rejected}
      - {args: [6, [], [[1, 2], [3], [4, 5, 6]]], expect: rejected}
  - requirement: Keeps each pair apart
    visible:
      - {args: [4, [[1, 2]], [[2, 1], [3, 4]]], expect: rejected}
    hidden:
      - {args: [6, [[1, 4], [4, 6]], [[1, 2, 3], [4, 5, 6]]], expect: rejected}
inputs:
  players: {range: [2, 9]}
  apart:
    length: [0, 4]
    each: {each: [{range: [1, players]}, {range: [1, players]}]}
  teams: {length: [0, 4], each: {length: [0, 5], each: {range: [1, 9]}}}
hints:
  - >-
    Write an `assert` for each rule. For the first, pour all the teams into one list. What must that
    list be once it is sorted?
  - >-
    A list of the teams' sizes answers two of the rules. `min` fails on an empty list, so which rule
    should be checked before them?
  - For each pair in `apart`, assert that there is no team that holds both players.
steps:
  - Put the numbers from all the teams in one list.
  - Assert that this list, sorted, is exactly the numbers from 1 to the number of players.
  - >-
    List the sizes of the teams. Assert that the least is above 0, and that the greatest is at most
    1 more.
  - For each pair, assert that no team contains both of its players.
mistakes:
  - file: mistakes/set-hides-repeats.py
    kind: counts-duplicates
    hint: >-
      You accept teams in which everyone plays, but one player is there twice. Can a set show you
      that?
  - file: mistakes/only-counts-players.py
    kind: missing-case
    hint: >-
      You accept `[[1, 2], [2, 4]]` for four players. There are four numbers, but are they the right
      four?
  - file: mistakes/no-teams-at-all.py
    kind: wrong-order
    hint: >-
      With no teams at all, your check stops with a `ValueError`. Which rule would have rejected
      that split before you looked at sizes?
references:
  - https://docs.python.org/3/reference/simple_stmts.html#the-assert-statement
reflection: >-
  Your check needs no expected answer. How could you use it to test the club's program on a thousand
  different splits?
