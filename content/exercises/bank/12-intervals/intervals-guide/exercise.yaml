title: Intervals
kind: predict
section: Intervals
pattern: Intervals
difficulty: easy
concepts: [intervals]
prerequisites: [sorting, tuples]
languages: [python]
expect: "1 6 7\n2 0 7\n6 2 9\n11 1 12\n"
hints:
  - Sort the four intervals first, and draw them one under another along a line.
  - The interval from 2 to 4 lies inside the first. What does each `max` do with it?
  - When the interval from 6 to 9 comes, `reach` is 7. Only the part beyond that is new.
steps:
  - Put the pairs in order of their first numbers.
  - For each, take the later of its start and the reach.
  - The new part is from there to its end, or 0 if that would be negative.
  - Move the reach to its end only if that is further, and write down the line.
mistakes:
  - file: mistakes/reach-goes-back.txt
    kind: intervals
    hint: You let `reach` fall from 7 to 4. Can `max(reach, end)` be less than `reach`?
  - file: mistakes/counts-the-gap.txt
    kind: missing-case
    hint: >-
      You give the last interval 3 new units, though it is only 1 long. Which is greater there,
      `start` or `reach`?
reflection: >-
  Which of the three columns adds up to the length that is covered, and would it still do so without
  the sort?
