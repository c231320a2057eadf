title: All or nothing
section: Exceptions
difficulty: hard
concepts: [exceptions]
prerequisites: [dictionaries, aliasing, tuples]
languages: [python]
signature: >-
  carry_out(jars: dict[str, int], plans: list[list[tuple[str, str, str]]])
  -> tuple[dict[str, int], list[str]]
rubric:
  - must_use: try
cases:
  - requirement: Makes the moves of a plan in order
    hidden:
      - args: [{food: 7, rent: 0, trip: 2}, [[[food, rent, "7"], [rent, trip, "1"]]]]
        expect: [{food: 0, rent: 6, trip: 3}, [done]]
      - {args: [{rent: 5}, [[[rent, rent, "5"]]]], expect: [{rent: 5}, [done]]}
  - requirement: Refuses a bad amount
    visible:
      - args: [{food: 9, trip: 0}, [[[food, trip, "4"]], [[trip, food, x]]]]
        expect: [{food: 5, trip: 4}, [done, bad amount]]
    hidden:
      - args: [{food: 9, trip: 9}, [[[food, trip, "0"]], [[food, trip, "-3"]]]]
        expect: [{food: 9, trip: 9}, [bad amount, bad amount]]
  - requirement: Refuses a jar that is not there
    hidden:
      - args: [{food: 9}, [[[food, trip, "2"]], [[rent, food, "2"]]]]
        expect: [{food: 9}, [no such jar, no such jar]]
  - requirement: Undoes the whole of a failed plan, and nothing else
    visible:
      - args: [{food: 9, trip: 0}, [[[food, trip, "6"], [food, trip, "6"]]]]
        expect: [{food: 9, trip: 0}, [not enough]]
    hidden:
      - args: [{food: 3, rent: 0}, [[[food, rent, "4"], [food, rent, "1"]], [[food, rent, "2"]]]]
        expect: [{food: 1, rent: 2}, [not enough, done]]
  - requirement: Gives the first reason that fits
    hidden:
      - args: [{food: 1}, [[[rent, food, "-"]], [[food, rent, "50"], [food, food, x]]]]
        expect: [{food: 1}, [bad amount, no such jar]]
  - requirement: Handles an empty plan, and no plans
    hidden:
      - {args: [{trip: 8}, [[]]], expect: [{trip: 8}, [done]]}
      - {args: [{}, []], expect: [{}, []]}
inputs:
  jars: {length: [0, 3], keys: {one_of: [food, rent, trip]}, each: {range: [0, 99]}}
  plans:
    length: [0, 6]
    each:
      length: [0, 4]
      each:
        each:
          - {one_of: [food, rent, trip]}
          - {one_of: [food, rent, trip]}
          - {length: [1, 2], alphabet: "0123456789-x"}
hints:
  - >-
    Write a function for one move, which raises a `ValueError` with the reason as its message. What
    must it do about the error that `int` raises?
  - >-
    One failure ends a plan, but not the list of plans. Which of your two loops belongs inside the
    `try`?
  - >-
    Catching an exception undoes nothing. Make each plan's moves on a fresh copy of the jars, and
    keep that copy only if they all succeed.
steps:
  - >-
    For one move, check the amount, the two jars and the money in that order, and raise an error
    with the reason if a check fails.
  - If all is well, take the amount from one jar and add it to the other.
  - For each plan, copy the jars, and try all of its moves on the copy.
  - >-
    If an error is raised, report its message. Otherwise report done, and go on with the copy as the
    jars.
  - Return the jars and the reports.
mistakes:
  - file: mistakes/half-a-plan-stays.py
    kind: aliasing
    hint: >-
      The plan fails at its second move, but the first move's 6 pounds have still moved. What could
      you keep, so as to get the old jars back?
  - file: mistakes/undoes-earlier-plans.py
    kind: wrong-block
    hint: >-
      A failed plan also wipes out the plans that were done before it. When do you take the copy
      that you go back to?
  - file: mistakes/message-from-int.py
    kind: exceptions
    hint: >-
      For the amount `x`, your report is Python's own message from `int`. Where could you catch
      that, and give your reason instead?
references:
  - https://docs.python.org/3/tutorial/errors.html#handling-exceptions
reflection: >-
  Without exceptions, how would `carry_out` learn that a move had failed, and why? What could a
  caller then forget to do?
