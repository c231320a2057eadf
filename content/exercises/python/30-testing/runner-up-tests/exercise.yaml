title: Test the runner-up
section: Testing with assert
difficulty: medium
concepts: [testing]
prerequisites: [exceptions, aliasing, lists]
languages: [python]
signature: "try_tests(version: str) -> str"
cases:
  - requirement: Passes the right version
    visible:
      - {args: [right], expect: passed}
  - requirement: Catches a version that changes the list
    visible:
      - {args: [a], expect: failed}
  - requirement: Catches a version that does not always raise when it should
    hidden:
      - {args: [b], expect: failed}
  - requirement: Catches the versions that return a wrong score
    hidden:
      - {args: [c], expect: failed}
      - {args: [d], expect: failed}
      - {args: [e], expect: failed}
inputs:
  version: {one_of: [right, a, b, c, d, e]}
hints:
  - >-
    The list `[3, 5, 8]` is in order, has no repeats and is all above 0. Write one test that drops
    each of those comforts.
  - >-
    To see whether the list changes, keep it in a variable and look at it after the call. Would you
    notice a sort, if it was in order already?
  - >-
    An empty list is not the only one with no runner-up. Call the function on another inside a
    `try`, and fail in the `else`.
steps:
  - >-
    Assert the answer for a list whose top score occurs twice, and for one whose scores are all
    negative.
  - Assert the answer for a list in which the runner-up comes before a lower score.
  - After that call, assert that the list still has its items in their old order.
  - Try a list whose scores are all equal. Accept a value error, and fail if none is raised.
mistakes:
  - file: mistakes/error-not-demanded.py
    kind: missing-case
    hint: >-
      You pass a version that returns 4 for `[4, 4]`. Do you try such a list, and does your test
      fail when nothing is raised?
  - file: mistakes/compares-with-alias.py
    kind: aliasing
    hint: >-
      You pass a version that sorts the caller's list. Do you hand over a list that is out of order,
      and compare it afterwards with a separate one?
references:
  - https://docs.python.org/3/reference/simple_stmts.html#the-assert-statement
reflection: >-
  One list could catch several faulty versions at once. When a test fails, why might you prefer a
  separate one for each promise?
