title: Saying what kind of value
kind: predict
section: Saying what kind of value
difficulty: easy
concepts: [type-hints]
prerequisites: [parameters, dictionaries]
languages: [python]
expect: "5 23\n3.5\n"
hints:
  - Cross out every hint. Is there anything that Python would do differently?
  - >-
    In the second call of `add`, what kind of value is `first`, and what does `+` do with two of
    those?
  - What does `/` give for 7 and 2? Does anything happen to that between `return` and `print`?
steps:
  - Copy the functions without their hints.
  - For each call, note the kind of each argument as it is written.
  - Apply the sign in the way that suits those values, and write down the result.
mistakes:
  - file: mistakes/converts-arguments.txt
    kind: number-as-text
    hint: You have turned `"2"` and `"3"` into numbers. Does a hint call `int` for you?
  - file: mistakes/converts-the-result.txt
    kind: wrong-type
    hint: You have made the half a whole number. Does `-> int` change what `return` hands back?
  - file: mistakes/converts-everything.txt
    kind: type-hints
    hint: >-
      You have made every value fit its hint. What does Python do with hints while the program runs?
references:
  - https://docs.python.org/3/library/typing.html
reflection: Which two lines would a type checker complain about, and how would you mend each?
