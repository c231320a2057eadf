title: The last safe level
section: When numbers do not fit
difficulty: hard
concepts: [overflow]
prerequisites: [types]
languages: [c]
cases:
  - requirement: Stops before the score overflows
    visible:
      - {input: "5 1000 7\n", expect: "Levels: 6\nScore: 5007007007007007007\n"}
    hidden:
      - {input: "1 2 0\n", expect: "Levels: 62\nScore: 4611686018427387904\n"}
      - {input: "12345 17 999\n", expect: "Levels: 12\nScore: 7228848994538432685\n"}
  - requirement: Allows a score of exactly LLONG_MAX
    visible:
      - {input: "1 2 1\n", expect: "Levels: 62\nScore: 9223372036854775807\n"}
    hidden:
      - {input: "1317624576693539401 7 0\n", expect: "Levels: 1\nScore: 9223372036854775807\n"}
  - requirement: Leaves room for the bonus
    hidden:
      - input: "4500000000000000000 2 1000000000000000000\n"
        expect: "Levels: 0\nScore: 4500000000000000000\n"
      - {input: "4611686018427387903 2 2\n", expect: "Levels: 0\nScore: 4611686018427387903\n"}
  - requirement: Copes when no new level fits
    hidden:
      - {input: "9223372036854775807 2 0\n", expect: "Levels: 0\nScore: 9223372036854775807\n"}
inputs:
  score: {type: long, range: [1, 9223372036854775807]}
  factor: {type: long, range: [2, 1000]}
  bonus: {type: long, range: [0, 1000000000000000000]}
input_format: "{score} {factor} {bonus}\n"
hints:
  - >-
    You cannot work out the next score and then see whether it overflowed. What can you ask about
    the present score?
  - >-
    On paper, write down that `score * factor + bonus` is at most the limit. Rearrange it until
    `score` stands alone.
  - >-
    Take `bonus` from `LLONG_MAX`, and divide by `factor`. A score up to and including that is safe
    for one more level.
steps:
  - >-
    Find the largest safe score: take the bonus from the limit, and divide by the factor.
  - Start a count of levels at 0.
  - While the score is no more than the largest safe one, work out the next score and count a level.
  - Print the count and the score.
mistakes:
  - file: mistakes/tests-by-overflowing.c
    kind: overflow
    hint: >-
      Your test works out the next score, and overflows as it does so. Can you move the factor and
      the bonus to the side of the limit?
  - file: mistakes/forgets-the-bonus.c
    kind: missing-step
    hint: >-
      Your product always fits, but adding the bonus can still overflow. How much room must the
      product leave?
reflection: >-
  The division in your test drops a fraction. Why does that never refuse a score that would have
  fitted?
