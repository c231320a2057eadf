title: Graph search
kind: predict
section: Graph search
pattern: Graph search
difficulty: easy
concepts: [graph-search]
prerequisites: [lists, sets, while-loops]
languages: [python]
expect: "[0, 1, 2, 3, 3]\n"
hints:
  - Keep two lists on paper, `queue` and `visited`, and update both on every turn of the loop.
  - The test looks in `visited`, and not in `queue`. When does a node get into `visited`?
  - When node 2 leaves the queue, where is node 3? Does the test notice it there?
steps:
  - Write down the queue, holding only node 0, and an empty list of visited nodes.
  - Cross out the node at the front of the queue, and add it to the visited list.
  - >-
    Add to the back of the queue each of its neighbours that is not in the visited list at that
    moment.
  - Repeat until the queue is empty, and write the visited list as Python prints a list.
mistakes:
  - file: mistakes/each-node-once.txt
    kind: graph-search
    hint: >-
      You have each node once, as a careful search would. Is node 3 in `visited` yet when node 2
      looks at it?
  - file: mistakes/goes-deep.txt
    kind: wrong-order
    hint: >-
      You went from node 1 straight on to node 3. What was already waiting in the queue, and from
      which end does `popleft` take?
references:
  - https://docs.python.org/3/library/collections.html#collections.deque
reflection: Which lines would you change so that no node can join the queue twice?
