title: Linked lists
kind: predict
section: Linked lists
pattern: Linked lists
difficulty: easy
concepts: [linked-lists]
prerequisites: [classes, two-pointers]
languages: [python]
expect: "3\n1\n2\n4\n"
hints:
  - Draw four boxes with arrows between them. Mark the boxes that `first` and `second` name.
  - An assignment to `.next` moves one arrow. An assignment to `head` moves only a name.
  - >-
    `first.next = second.next` makes the 2 lead to the 4. Where does the 3 lead after the next line?
steps:
  - Draw each node as a box, and each link as an arrow.
  - Write each name beside the box that it stands for.
  - >-
    For each assignment, find the box on its right side first, then redraw one arrow or move one
    name.
  - Start at the final head, and write down the values along the arrows.
mistakes:
  - file: mistakes/only-removes.txt
    kind: linked-structures
    hint: You have the 3 taken out of the list. Which node does `head` name when the loop begins?
  - file: mistakes/swaps-the-pair.txt
    kind: lost-link
    hint: You have the 2 and the 3 changing places. Does any line change the link that leaves the 1?
reflection: What would the loop do if the line `first.next = second.next` were missing?
