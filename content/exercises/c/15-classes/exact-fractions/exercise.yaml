title: Exact fractions
section: Classes and constructors
difficulty: hard
concepts: [constructors]
prerequisites: [structs, vectors, streams]
languages: [cpp]
cases:
  - requirement: Adds fractions in lowest terms
    visible:
      - {input: "2 4\n1 3\n2 12\n", expect: "1/2 makes 1/2\n1/3 makes 5/6\n1/6 makes 1\n"}
    hidden:
      - input: "1 7\n1 11\n5 9\n3 8\n1 5\n"
        expect: |
          1/7 makes 1/7
          1/11 makes 18/77
          5/9 makes 547/693
          3/8 makes 6455/5544
          1/5 makes 37819/27720
      - input: "11 12\n11 12\n11 12\n11 12\n11 12\n11 12\n11 12\n11 12\n11 12\n"
        expect: |
          11/12 makes 11/12
          11/12 makes 11/6
          11/12 makes 11/4
          11/12 makes 11/3
          11/12 makes 55/12
          11/12 makes 11/2
          11/12 makes 77/12
          11/12 makes 22/3
          11/12 makes 33/4
  - requirement: Puts a minus sign in front
    visible:
      - {input: "3 -4\n-1 -2\n", expect: "-3/4 makes -3/4\n1/2 makes -1/4\n"}
    hidden:
      - {input: "-6 8\n5 -1\n", expect: "-3/4 makes -3/4\n-5 makes -23/4\n"}
  - requirement: Shows whole numbers and zero plainly
    hidden:
      - {input: "0 -5\n12 4\n-3 1\n", expect: "0 makes 0\n3 makes 3\n-3 makes 0\n"}
inputs:
  parts:
    type: "list[tuple[int, int]]"
    length: [1, 30]
    each:
      each:
        - {range: [-12, 12]}
        - {one_of: [-12, -11, -10, -9, -8, -7, -6, -5, -4, -3, -2, -1,
                    1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12]}
input_format: "{parts}\n"
hints:
  - >-
    Every fraction passes through the constructor. If it leaves each in lowest terms with a positive
    bottom, how much is left for the methods to do?
  - >-
    Divide both members by their greatest common divisor. If the bottom is negative, change the sign
    of both.
  - >-
    The sum of a/b and c/d has the top `a * d + c * b` and the bottom `b * d`. Hand those two
    numbers to the constructor. A method may read the private members of `other`.
steps:
  - Give the class two members, for the top and the bottom.
  - >-
    In the constructor, divide both by their greatest common divisor, and change both signs if the
    bottom is negative.
  - >-
    To add, bring the two fractions over the product of their bottoms, and return a new fraction
    made from the result.
  - For the text, give the top alone if the bottom is 1, and otherwise both with a slash between.
mistakes:
  - file: mistakes/reduces-the-parameters.cpp
    kind: scope
    hint: >-
      Your fractions are never reduced. Does your constructor divide the members, or its own
      parameters?
  - file: mistakes/sign-stays-below.cpp
    kind: missing-case
    hint: >-
      You print `3/-4`. What should the constructor do to both numbers when the bottom is negative?
reflection: >-
  Since every fraction is kept in one form, how simple would a method that tests for equality be?
