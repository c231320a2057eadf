title: Next steps
summary: Organise data with dictionaries, classes and nodes, and solve problems by recursion and by putting things in order.
units:
  - title: Dictionaries and sets
    exercises: [shopping-list, garden-birds]
  - title: Classes
    exercises: [cloakroom, two-lamps]
  - title: Recursion and nodes
    exercises: [piles-of-books, rest-stops, garden-hoses]
  - title: Putting things in order
    exercises: [race-places, lane-lanterns]
