title: A plan for guessing
section: Trees
pattern: Trees
difficulty: medium
concepts: [trees]
prerequisites: [recursion, binary-search]
languages: [python, cpp]
signature: "secrets_found(plan: TreeNode) -> list[int]"
cases:
  - requirement: Finds every value of a sound plan
    hidden:
      - {args: [[4, 2, 6, 1, 3, 5, 7]], expect: [1, 2, 3, 4, 5, 6, 7]}
      - {args: [[1, null, 1000000000]], expect: [1, 1000000000]}
      - {args: [[]], expect: []}
  - requirement: Leaves out a guess that cannot be right
    visible:
      - {args: [[5, 2, 8, null, 6]], expect: [2, 5, 8]}
    hidden:
      - {args: [[5, null, 9, 3]], expect: [5, 9]}
      - {args: [[10, 20, null, 15]], expect: [10]}
      - {args: [[10, null, 3, null, 7]], expect: [10]}
  - requirement: Plays on after a useless guess
    visible:
      - {args: [[5, 9, null, 3]], expect: [3, 5]}
    hidden:
      - {args: [[5, null, 1, 7, 8]], expect: [5, 8]}
  - requirement: Lists a secret once
    visible:
      - {args: [[4, 4, 4]], expect: [4]}
    hidden:
      - {args: [[6, 3, 9, null, 6, 6]], expect: [3, 6, 9]}
inputs:
  plan: {length: [0, 200], each: {range: [1, 1000000000]}}
hints:
  - >-
    Pick a node. Which secrets bring the player to it? Every guess on the way has a say, not only
    the last.
  - >-
    Those secrets form one range. Pass its two ends down the tree, and keep a value only if it lies
    in its node's range.
  - >-
    Going left can lower the top of the range, but must never raise it, even after a guess that was
    too high to be right. Left side, node, right side gives rising order.
steps:
  - >-
    Write a helper that is given a node, and the lowest and highest secret that lead there. A
    missing node finds nothing.
  - >-
    Collect the secrets of the left child. Its highest is the smaller of the present highest and one
    below the guess.
  - Add the guess itself if it lies in the range.
  - >-
    Add the secrets of the right child. Its lowest is the greater of the present lowest and one
    above the guess.
  - Start at the root with the whole range.
mistakes:
  - file: mistakes/widens-the-range.py
    kind: wrong-arguments
    hint: >-
      In `[10, 20, None, 15]` you count 15 as found. Does a useless guess of 20 undo what the guess
      of 10 told the player?
  - file: mistakes/stops-at-useless-guess.py
    kind: early-return
    hint: >-
      You drop everything below a guess that cannot be right. Does the player stop there, or move on
      to a child?
  - file: mistakes/keeps-guess-in-range.py
    kind: boundary
    hint: >-
      You list a secret twice. Once 4 has been guessed and was wrong, can it still be the secret?
reflection: >-
  A search tree is a plan that finds every one of its values, with none repeated. How could your
  helper test for that?
