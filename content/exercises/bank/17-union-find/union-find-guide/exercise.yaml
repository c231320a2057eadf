title: Union-find
kind: predict
section: Union-find
pattern: Union-find
difficulty: easy
concepts: [union-find]
prerequisites: [lists, graph-search]
languages: [python]
expect: "[1, 4, 2, 4, 4]\n1 4\n"
hints:
  - Draw five dots, and add an arrow whenever an entry of `parent` changes.
  - When the pair `(0, 3)` arrives, neither of them is a leader. What are `first` and `second`?
  - Each union changes one entry of `parent` and one of `size`. Is 0 ever `second`?
steps:
  - Write the two lists, one above the other.
  - For each pair, follow the parents from both items until each points to itself.
  - Point the first leader at the second, and add the first leader's size to the second's.
  - Write the list of parents. Then write the size kept at item 0, and the size kept at its leader.
mistakes:
  - file: mistakes/everyone-points-to-leader.txt
    kind: union-find
    hint: >-
      You have item 0 pointing straight at its leader. Which single entry of `parent` does the last
      union change?
  - file: mistakes/every-size-is-current.txt
    kind: wrong-variable
    hint: You give item 0 the size of its whole group. Which line would have changed `size[0]`?
reflection: >-
  If `find` shortened the chains as it went, which entry of `parent` would the last line change?
