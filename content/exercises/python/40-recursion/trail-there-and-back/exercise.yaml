title: There and back again
section: Functions that call themselves
difficulty: easy
concepts: [recursion]
prerequisites: [lists, functions]
languages: [python]
signature: "whole_walk(places: list[str]) -> list[str]"
rubric:
  - must_use: recursion
    text: Uses recursion
  - must_not_use: loop
    text: Uses no loop
cases:
  - requirement: Passes each place on the way out and on the way back
    visible:
      - {args: [[gate, mill, ford]], expect: [gate, mill, ford, mill, gate]}
    hidden:
      - {args: [[inn, tarn]], expect: [inn, tarn, inn]}
  - requirement: Keeps a name that occurs more than once
    hidden:
      - {args: [[stile, oak, stile, stile]], expect: [stile, oak, stile, stile, stile, oak, stile]}
  - requirement: Copes with one place, or none
    visible:
      - {args: [[gate]], expect: [gate]}
      - {args: [[]], expect: []}
inputs:
  places: {length: [0, 20], each: {length: [1, 8], alphabet: abcdefghijklmnopqrstuvwxyz}}
hints:
  - For which lists of places is the whole walk just the list itself? There are two lengths.
  - >-
    Cover up `gate` at both ends of the first answer. What is left is the answer to another call of
    `whole_walk`. With which places?
  - >-
    Call `whole_walk` with all the places but the first, and put the first place before and after
    what it returns. `+` joins lists, so that place needs a list of its own.
steps:
  - If there is at most one place, return the places as they are.
  - Otherwise let the function work out the walk for all the places after the first.
  - Return a list of the first place, then that walk, then the first place again.
mistakes:
  - file: mistakes/turns-twice.py
    kind: base-case
    hint: You pass the turning point twice. What should the walk be when only one place is left?
  - file: mistakes/misses-no-places.py
    kind: missing-case
    hint: >-
      With no places, your function stops with an `IndexError`. What is the shortest list that it
      can be given?
reflection: >-
  Which part of the answer is added last: the turning point, or the two ends? Why?
