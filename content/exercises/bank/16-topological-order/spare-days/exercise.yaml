title: Days to spare
section: Topological order
pattern: Topological order
difficulty: hard
concepts: [topological-order]
prerequisites: [graph-search]
languages: [python, cpp]
signature: "spare_days(days: list[int], rules: list[tuple[int, int]]) -> list[int]"
time_limit: 4
cases:
  - requirement: Finds how far a job can slip before it holds up another
    visible:
      - {args: [[2, 5, 1], [[0, 2], [1, 2]]], expect: [3, 0, 0]}
    hidden:
      - {args: [[5, 2, 1], [[0, 2], [1, 2], [1, 2]]], expect: [0, 3, 0]}
      - {args: [[1, 4, 2, 1, 6], [[3, 1], [3, 2], [3, 4], [1, 0], [2, 0]]], expect: [1, 1, 3, 0, 0]}
  - requirement: Lets a late job push back the jobs after it
    visible:
      - {args: [[1, 2, 7], [[0, 1]]], expect: [4, 4, 0]}
    hidden:
      - {args: [[3, 1, 2, 1, 9], [[3, 2], [2, 1], [3, 0], [4, 0]]], expect: [0, 8, 8, 8, 0]}
  - requirement: Handles jobs with no rules
    hidden:
      - {args: [[3, 8, 5], []], expect: [5, 0, 3]}
      - {args: [[1], []], expect: [0]}
  - requirement: Gives an empty list when the rules cannot be met
    visible:
      - {args: [[1, 1, 1], [[1, 2], [2, 1]]], expect: []}
    hidden:
      - {args: [[2, 3], [[0, 1], [1, 1]]], expect: []}
  - requirement: Is quick enough for 50,000 jobs
    hidden:
      - {made_by: long_refit}
slow: >-
  Your answers are right, but you work through the plan again for each job. Could one pass backwards
  from the launch give every job its latest start?
inputs:
  days: {length: [1, 50000], each: {range: [1, 10000]}}
  rules:
    length: [0, 50000]
    each: {each: [{range: [0, len(days) - 1]}, {range: [0, len(days) - 1]}]}
hints:
  - >-
    A job's spare days are the gap between two dates: the earliest that it can start, and the latest
    that it may. Find the earliest starts and the launch first.
  - >-
    A job's earliest start depends on the jobs that it waits for. On which jobs does its latest
    start depend?
  - >-
    Keep the order in which you settled the earliest starts, and walk it backwards from the launch.
    A job must end by the smallest of the latest starts of the jobs that it holds up.
steps:
  - >-
    Take the jobs in an order in which each comes after all that it waits for, and keep that order.
    If some are never reached, return an empty list.
  - >-
    On the way, set each job's earliest start to the latest end among the jobs that it waits for, or
    0.
  - The launch is the latest end of any job.
  - >-
    Go through the order backwards. A job's deadline is the smallest latest start among the jobs
    that it holds up, or the launch if there are none. Its latest start is that less its length.
  - Return each job's latest start less its earliest.
mistakes:
  - file: mistakes/nothing-may-move.py
    kind: wrong-variable
    hint: >-
      You let a job slip only until it touches the planned start of the next. What if that next job
      has days to spare itself?
  - file: mistakes/last-rule-wins.py
    kind: overwritten-value
    hint: >-
      A job that waits for two others starts too soon in your plan. Is the one that you deal with
      last always the one that ends last?
  - file: mistakes/launch-after-last-job.py
    kind: topological-order
    hint: >-
      Some of your jobs have fewer than 0 days to spare. Is the job that starts last always the one
      that ends last?
reflection: >-
  Why must there always be a chain of jobs with no days to spare, from the first day to the launch?
