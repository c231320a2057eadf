title: The storm takes the links
section: Union-find
pattern: Union-find
difficulty: medium
concepts: [union-find]
prerequisites: [lists, graph-search]
languages: [python, cpp]
signature: "largest_networks(n: int, links: list[tuple[int, int]]) -> list[int]"
time_limit: 3
cases:
  - requirement: Gives the largest network after each break
    visible:
      - {args: [5, [[1, 2], [0, 1], [2, 3], [3, 4]]], expect: [3, 3, 2, 1]}
    hidden:
      - {args: [6, [[2, 3], [4, 5], [0, 1], [1, 2]]], expect: [3, 3, 2, 1]}
      - {args: [7, [[6, 0], [0, 3], [3, 4], [4, 5], [0, 1], [0, 2]]], expect: [6, 3, 3, 3, 2, 1]}
  - requirement: Keeps a network whole while there is another way round
    visible:
      - {args: [3, [[0, 1], [1, 2], [2, 0]]], expect: [3, 2, 1]}
    hidden:
      - {args: [4, [[2, 3], [0, 1], [1, 0], [0, 1]]], expect: [2, 2, 2, 1]}
      - {args: [4, [[3, 3], [0, 2], [1, 2], [0, 1]]], expect: [3, 3, 2, 1]}
  - requirement: Counts a lone station as a network
    hidden:
      - {args: [1, [[0, 0], [0, 0]]], expect: [1, 1]}
      - {args: [3, []], expect: []}
  - requirement: Is quick enough for 60,000 links
    hidden:
      - {made_by: one_busy_mast}
slow: >-
  Your answers are right, but after each break you go over whole networks again. In which order of
  events would networks only ever merge, and how can a merge be kept cheap?
inputs:
  n: {range: [1, 60000]}
  links: {length: [0, 60000], each: {each: [{range: [0, n - 1]}, {range: [0, n - 1]}]}}
hints:
  - >-
    It is hard to tell whether a break splits a network. Which of the answers do you know without
    any work?
  - >-
    Picture a film of the storm, played backwards. What happens to the networks then, and can the
    largest ever shrink?
  - >-
    Add the links from last to first, with a size at each leader. The answer for a link is the
    largest size just before you add it.
steps:
  - Make every station a network of size 1, so that the largest size is 1.
  - Go through the links from last to first. For each, first note the largest size so far.
  - >-
    Find the leaders of its two stations. If they differ, join them, add their sizes, and update the
    largest size.
  - Return the notes in reverse order.
mistakes:
  - file: mistakes/answers-before-the-break.py
    kind: off-by-one
    hint: >-
      Each of your numbers still counts the link that has just broken. What must the last number
      always be?
  - file: mistakes/newest-network-only.py
    kind: overwritten-value
    hint: >-
      You report the network that changed last. Could a larger one be standing untouched elsewhere?
  - file: mistakes/merges-with-itself.py
    kind: counts-duplicates
    hint: >-
      Your networks grow when a link only closes a ring. How many new stations does such a link
      bring?
reflection: If only some of the links broke, what would you do before running the storm backwards?
