title: Testing with assert
kind: predict
section: Testing with assert
difficulty: easy
concepts: [testing]
prerequisites: [exceptions, functions, tuples]
languages: [python]
expect: "7 ok\n5 ok\n2 wrong\n9 ok\n"
hints:
  - Work out what `distance` really returns for each case, whatever it is meant to return.
  - The `assert` looks only at whether the comparison is true. For which case is it false?
  - >-
    A failed `assert` raises an exception, whose message is the string after the comma. Is it caught
    inside the loop?
steps:
  - For each case, follow the function's body with the two numbers.
  - Compare its result with the third number.
  - If they are equal, go on to the next line. If not, jump to the except block with the message.
  - Carry on with the next case.
mistakes:
  - file: mistakes/trusts-the-name.txt
    kind: tracing
    hint: You have every test passing. What is `first - second` when `first` is 2 and `second` is 6?
  - file: mistakes/zero-fails.txt
    kind: testing
    hint: You have the second case failing. The function returns 0 there. What did that case expect?
  - file: mistakes/stops-at-failure.txt
    kind: exceptions
    hint: >-
      You stop at the failed test. Its exception is caught inside the loop, so what happens to the
      fourth case?
references:
  - https://docs.python.org/3/reference/simple_stmts.html#the-assert-statement
reflection: Which of the four cases could you drop without losing anything? Which must stay?
