id: next-steps
title: "Mixed practice: next steps"
summary: Problems on dictionaries, classes, nodes, recursion and putting things in order.
builds_on: python
units:
  - title: Dictionaries and sets
    exercises: [shopping-list, garden-birds]
  - title: Classes
    exercises: [cloakroom, two-lamps]
  - title: Recursion and nodes
    exercises: [piles-of-books, rest-stops, garden-hoses]
  - title: Putting things in order
    exercises: [race-places, lane-lanterns]
