title: Rest stops
section: Recursion and nodes
pattern: Following links
difficulty: medium
concepts: [linked-structures]
prerequisites: [loops, classes]
signature: "add_rests(route: ListNode, longest: int) -> ListNode"
cases:
  - requirement: Splits a long leg and keeps the legs after it
    visible:
      - {args: [[3, 8, 4], 5], expect: [3, 5, 3, 4]}
    hidden:
      - {args: [[7, 9], 6], expect: [6, 1, 6, 3]}
  - requirement: Splits a very long leg as often as it takes
    visible:
      - {args: [[12], 5], expect: [5, 5, 2]}
    hidden:
      - {args: [[1, 14, 2], 4], expect: [1, 4, 4, 4, 2, 2]}
  - requirement: Never makes a leg of 0 kilometres
    visible:
      - {args: [[10], 5], expect: [5, 5]}
    hidden:
      - {args: [[2, 1], 1], expect: [1, 1, 1]}
  - requirement: Leaves a route alone if it needs no rests
    hidden:
      - {args: [[2, 4, 3], 9], expect: [2, 4, 3]}
      - {args: [[], 5], expect: []}
inputs:
  route: {length: [0, 30], each: {range: [1, 40]}}
  longest: {range: [1, 20]}
hints:
  - Draw 3 → 8 → 4 as boxes and arrows, and below it the result for a `longest` of 5. Which box is new, and which arrows have changed?
  - The new node goes between a long leg and the leg after it. Which of its two arrows must you set first, so as not to lose the rest of the route?
  - Cut only one piece off a long leg, and put all that remains in the new node. Your loop reaches that node next, and can treat it like any other.
steps:
  - Walk along the route with a variable of its own, so that you still have the first node at the end. Go on until there is no node left.
  - When a leg is longer than you can walk, make a new node that holds the kilometres beyond that limit.
  - Link the new node to whatever followed the long leg. Only then link the long leg to the new node.
  - Shorten the long leg to the limit.
  - Whether you split it or not, move on to the next node. If that is the new one and is still too long, it is split in its turn.
  - Return the first node.
mistakes:
  - file: mistakes/drops-the-rest.py
    kind: lost-link
    hint: The route ends after the first leg that you split. Where does the `next` of your new node lead?
  - file: mistakes/splits-at-the-limit.py
    kind: off-by-one
    hint: You make legs of 0 kilometres. Does a leg of exactly `longest` need a rest?
  - file: mistakes/loses-the-first-node.py
    kind: lost-link
    hint: You always return an empty list. When your loop has ended, does any variable still lead to the first node?
references:
  - https://docs.python.org/3/tutorial/classes.html#instance-objects
  - https://en.cppreference.com/w/c/memory/malloc
reflection: What would splitting one leg cost if the route were an array of a million legs? What does it cost here?
