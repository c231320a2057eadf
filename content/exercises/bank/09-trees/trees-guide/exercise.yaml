title: Trees
kind: predict
section: Trees
pattern: Trees
difficulty: easy
concepts: [trees]
prerequisites: [recursion, classes, linked-lists]
languages: [python]
expect: "2 4\n1 6\n1 3\n0 10\n"
hints:
  - Draw the tree. The 4 is the right child of the 2.
  - >-
    A call prints only after both of its own calls have returned. Which node is the first to get
    that far?
  - >-
    The whole left subtree of the root is finished before the 3 is reached. Each call has a `depth`
    of its own.
steps:
  - Draw the tree, and write each node's depth beside it.
  - From the root, go into the left child first and then the right one. A missing child gives 0.
  - When both children of a node are done, add their results to its value.
  - Write down that node's line, and go back to its parent.
mistakes:
  - file: mistakes/root-first.txt
    kind: wrong-order
    hint: You have the root printing first. Can it reach `print` before it knows `below`?
  - file: mistakes/own-value-only.txt
    kind: recursion
    hint: >-
      Your order is right, but you print only each node's own value. What does `below` hold for the
      2?
reflection: >-
  Which of the two numbers could be printed before the calls on the children, and why not the other?
