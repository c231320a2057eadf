title: Pull up the posts
section: Linked lists
pattern: Linked lists
difficulty: medium
concepts: [linked-lists]
prerequisites: [lists]
languages: [python, cpp]
signature: "widest_gaps(posts: list[int], pulled: list[int]) -> list[int]"
cases:
  - requirement: Joins the gaps on both sides of a post
    visible:
      - {args: [[0, 2, 5, 9, 10], [1, 2]], expect: [5, 9]}
    hidden:
      - {args: [[0, 1, 3, 7, 15, 31], [4, 3, 2, 1]], expect: [24, 28, 30, 31]}
      - {args: [[0, 10, 20, 30, 40, 50, 60], [2, 4, 3, 1, 5]], expect: [20, 20, 40, 50, 60]}
      - {args: [[5, 6, 1000000000], [1]], expect: [999999995]}
  - requirement: Counts gaps that no pull has touched
    visible:
      - {args: [[0, 1, 2, 20], [1]], expect: [18]}
    hidden:
      - {args: [[3, 50, 51, 52, 53], [3, 2]], expect: [47, 47]}
      - {args: [[0, 5, 10, 11, 12, 13], [1, 4]], expect: [10, 10]}
  - requirement: Handles a day with no pulls
    hidden:
      - {args: [[1, 2, 3], []], expect: []}
  - requirement: Is quick enough for 100,000 posts
    hidden:
      - {made_by: long_fence}
time_limit: 3
slow: >-
  Your answers are right, but each pull makes you search along the fence. Could every post remember
  its two standing neighbours?
inputs:
  posts: {length: [3, 100000], each: {range: [0, 1000000000]}, sorted: true, distinct: true}
  pulled: {length: [0, len(posts) - 2], each: {range: [1, len(posts) - 2]}, distinct: true}
hints:
  - A pull turns two gaps into one. Can the widest gap ever get narrower?
  - >-
    You need only the new gap, so you need the nearest standing post on each side. How could you
    know those without searching?
  - >-
    Keep, for every post, the number of the standing post before it and of the one after it. A pull
    makes its two neighbours point at each other.
steps:
  - For each post, record the numbers of its neighbours on the left and on the right.
  - Find the widest gap of the whole fence before any pull.
  - >-
    For each pull, look up the two neighbours of that post, and record them as neighbours of each
    other.
  - >-
    If the distance between them beats the widest gap, it is the new widest. Add the widest to the
    answers.
mistakes:
  - file: mistakes/ignores-first-gaps.py
    kind: start-value
    hint: >-
      You report only gaps that a pull has made. Could a wider one have been there from the start?
  - file: mistakes/links-one-way.py
    kind: lost-link
    hint: >-
      You measure from a post that has already gone, on the left of the one being pulled. After a
      pull, do both neighbours know about each other?
  - file: mistakes/uses-first-neighbours.py
    kind: linked-structures
    hint: >-
      You always measure between the posts numbered one lower and one higher. Are those two still
      standing?
reflection: Why would the narrowest gap after each pull be harder to keep track of?
