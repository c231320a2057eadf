title: Not soup again
section: Sliding window
pattern: Sliding window
difficulty: medium
concepts: [sliding-window]
prerequisites: [counting, lists]
languages: [python, cpp]
signature: "varied_stays(dishes: list[int], days: int, limit: int) -> int"
cases:
  - requirement: Counts the varied stays
    visible:
      - {args: [[1, 2, 1, 3, 4], 3, 1], expect: 2}
    hidden:
      - {args: [[1, 2, 3, 1, 2, 3], 3, 1], expect: 4}
      - {args: [[5, 6, 7, 8, 8], 3, 1], expect: 2}
  - requirement: Allows a dish exactly as often as the limit
    visible:
      - {args: [[7, 7, 7, 7, 2, 2], 4, 2], expect: 1}
    hidden:
      - {args: [[4, 4, 4], 1, 1], expect: 3}
  - requirement: Watches every dish of a stay
    hidden:
      - {args: [[1, 1, 2, 2, 3, 4, 5], 4, 1], expect: 1}
      - {args: [[9, 9, 9, 9, 9, 1, 2, 3], 4, 1], expect: 1}
  - requirement: Handles a stay of the whole season
    hidden:
      - {args: [[3, 1, 3], 3, 2], expect: 1}
      - {args: [[3, 3, 1], 3, 1], expect: 0}
  - requirement: Is quick enough for 100,000 evenings
    hidden:
      - {made_by: long_season, expect: 40001}
      - {made_by: generous_limit, expect: 45001}
slow: >-
  Your answers are right, but for each stay you go over all its dishes or all their counts. When the
  stay moves on by a day, how many counts change?
inputs:
  dishes: {length: [1, 100000], each: {range: [1, 100000]}}
  days: {range: [1, len(dishes)]}
  limit: {range: [1, days]}
hints:
  - >-
    When a stay begins one evening later, it loses one dish and gains one. Keep a count for each
    dish.
  - >-
    Looking through all the counts for every stay is still slow. What single number would tell you
    that the stay is varied?
  - >-
    Keep the number of dishes that are over the limit. It changes only when a count steps from
    `limit` to `limit + 1`, or back.
steps:
  - Keep a count for each dish, and the number of dishes that are over the limit.
  - >-
    For each evening, raise its dish's count. If that has just passed the limit, one more dish is
    over it.
  - >-
    If more evenings are counted than a stay has, lower the count of the oldest dish. If that has
    just come back to the limit, one dish fewer is over it.
  - If a whole stay's evenings are counted and no dish is over the limit, count a varied stay.
mistakes:
  - file: mistakes/counts-short-stays.py
    kind: boundary
    hint: >-
      Your count is too high, even when every dish is different. After the first evening, have you
      seen a whole stay yet?
  - file: mistakes/checks-newest-dish.py
    kind: sliding-window
    hint: >-
      You accept `[1, 1, 2]` with a limit of 1. Is the dish that has just been served the only one
      that can be over the limit?
  - file: mistakes/counts-dish-twice.py
    kind: counts-duplicates
    hint: >-
      Once a dish has gone far over the limit, you never find a varied stay again. How often do you
      count that dish as it goes over, and how often as it comes back?
reflection: What would you keep track of if a stay also had to offer at least five different dishes?
