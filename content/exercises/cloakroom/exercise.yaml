title: The cloakroom
section: Dictionaries and classes
pattern: Keeping state
difficulty: medium
concepts: [classes, dictionaries]
prerequisites: [lists, conditions]
signature:
  - "Cloakroom(hooks: int)"
  - "hang(owner: str) -> int"
  - "collect(owner: str)"
  - "free_hooks() -> int"
cases:
  - requirement: Hands out hooks from 1 upwards
    visible:
      - calls:
          - {Cloakroom: [3]}
          - {hang: [red], expect: 1}
          - {hang: [blue], expect: 2}
          - {free_hooks: [], expect: 1}
  - requirement: Uses the lowest hook that has come free
    visible:
      - calls:
          - {Cloakroom: [3]}
          - {hang: [red], expect: 1}
          - {hang: [blue], expect: 2}
          - {collect: [red]}
          - {hang: [green], expect: 1}
    hidden:
      - calls:
          - {Cloakroom: [5]}
          - {hang: [red], expect: 1}
          - {hang: [blue], expect: 2}
          - {hang: [green], expect: 3}
          - {collect: [green]}
          - {collect: [red]}
          - {collect: [blue]}
          - {free_hooks: [], expect: 5}
          - {hang: [blue], expect: 1}
          - {hang: [grey], expect: 2}
  - requirement: Fills every hook, and then gives 0
    visible:
      - calls:
          - {Cloakroom: [1]}
          - {hang: [red], expect: 1}
          - {hang: [blue], expect: 0}
          - {free_hooks: [], expect: 0}
    hidden:
      - calls:
          - {Cloakroom: [2]}
          - {hang: [red], expect: 1}
          - {hang: [blue], expect: 2}
          - {hang: [grey], expect: 0}
          - {hang: [red], expect: 1}
          - {collect: [blue]}
          - {hang: [grey], expect: 2}
  - requirement: Keeps one hook for an owner who asks twice
    hidden:
      - calls:
          - {Cloakroom: [4]}
          - {hang: [grey], expect: 1}
          - {hang: [grey], expect: 1}
          - {free_hooks: [], expect: 3}
  - requirement: Does nothing for an owner with no coat there
    hidden:
      - calls:
          - {Cloakroom: [2]}
          - {hang: [red], expect: 1}
          - {collect: [blue]}
          - {free_hooks: [], expect: 1}
          - {collect: [red]}
          - {collect: [red]}
          - {free_hooks: [], expect: 2}
inputs:
  hooks: {range: [1, 6]}
  owner: {one_of: [red, blue, green, grey, black]}
  calls: {length: [1, 30]}
hints:
  - Before you write a method, decide what a cloakroom has to remember between calls. Which questions must it be able to answer?
  - "`collect` gets an owner and has to find a hook. What lets you look up one by the other?"
  - Store the number of hooks, and a dictionary from owner to hook. `hang` can then try the hooks from 1 upwards, until it finds one that no owner has.
steps:
  - When a cloakroom is made, store its number of hooks, and an empty table in which an owner's hook can be looked up.
  - To hang a coat, first look for its owner in the table. If the owner is there, return that hook.
  - Otherwise try the hooks from 1 up to and including the last. At the first that no owner has, enter it in the table for this owner, and return it.
  - If you get past the last hook, return 0.
  - To collect a coat, remove its owner from the table, but only if the owner is in it.
  - The number of free hooks is the number of hooks, less the number of owners in the table.
mistakes:
  - file: mistakes/hook-from-count.py
    kind: count-as-position
    hint: You pick a hook by counting the coats. Hooks 1 and 2 are in use, and then hook 1 comes free. Which hook do you give out next, and what hangs there?
  - file: mistakes/never-uses-last-hook.py
    kind: off-by-one
    hint: Your cloakroom is full one coat too soon. With a single hook, which numbers does your loop try?
  - file: mistakes/assumes-a-coat.py
    kind: missing-key
    hint: Someone comes to collect a coat that is not there. What does `collect` need to ask before it removes anything?
references:
  - https://docs.python.org/3/tutorial/classes.html#a-first-look-at-classes
  - https://en.cppreference.com/w/cpp/language/classes
reflection: Does your class store anything that it could work out from the rest? What could go wrong if the two disagreed?
