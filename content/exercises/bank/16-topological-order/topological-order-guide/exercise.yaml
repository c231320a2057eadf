title: Topological order
kind: predict
section: Topological order
pattern: Topological order
difficulty: easy
concepts: [topological-order]
prerequisites: [graph-search]
languages: [python]
expect: "[0, 1, 3, 2]\n[0, 0, 0, 0]\n"
hints:
  - Write the four numbers of `waiting` in a row, and cross them out as they change.
  - Job 0 holds up both 1 and 2. Do both counts reach 0 when it is done?
  - Two arrows lead into job 2. Which job does the second one come from?
steps:
  - Write down the counts, and an order that holds only job 0.
  - >-
    Take the first job in the order that you have not handled, and lower the count of each job that
    it holds up.
  - Add a job to the order only at the moment when its count reaches 0.
  - >-
    When every job in the order is handled, write the order, and then the counts, as Python prints
    lists.
mistakes:
  - file: mistakes/first-arrow-frees.txt
    kind: topological-order
    hint: You added job 2 as soon as job 0 was done. What is its count at that moment?
reflection: >-
  What would the two lines be if job 2 also held up job 1, with the count of job 1 raised to match?
