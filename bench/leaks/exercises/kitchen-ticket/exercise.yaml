title: The kitchen ticket
concepts: [dictionaries, strings]
languages: [cpp]
signature: "kitchen_ticket(orders: list[str]) -> list[str]"
cases:
  - requirement: Gives each dish one line, with its count
    visible:
      - {args: [[curry, curry, salad]], expect: [2 x curry, 1 x salad]}
    hidden:
      - {args: [[pie, pie, pie, pie, pie, pie, pie, pie, pie, pie, pie]], expect: [11 x pie]}
  - requirement: Keeps the order in which the dishes were first asked for
    visible:
      - {args: [[soup, pie, soup]], expect: [2 x soup, 1 x pie]}
    hidden:
      - {args: [[stew, curry, pie, curry, stew, curry]], expect: [2 x stew, 3 x curry, 1 x pie]}
  - requirement: Gives an empty ticket for no orders
    hidden:
      - {args: [[]], expect: []}
inputs:
  orders: {length: [0, 20], each: {one_of: [curry, pie, salad, soup, stew]}}
hints:
  - You need to remember two things about each dish. What are they?
mistakes:
  - file: mistakes/alphabetical.cpp
    kind: assumes-order
    hint: In what order does a map hand out its keys?
  - file: mistakes/repeats-dishes.cpp
    kind: duplicates
    hint: How many lines does a dish get when two guests ask for it?
