title: Which phone rings?
section: Dictionaries
difficulty: hard
concepts: [dictionaries]
prerequisites: [while-loops, lists, scope]
languages: [python]
signature: "ringing(forwards: dict[int, int]) -> dict[int, int]"
cases:
  - requirement: Follows a call until it rings
    visible:
      - {args: [{1: 2, 2: 5, 7: 3}], expect: {1: 5, 2: 5, 7: 3}}
    hidden:
      - {args: [{4: 9, 3: 4, 2: 3, 1: 2}], expect: {4: 9, 3: 9, 2: 9, 1: 9}}
      - {args: [{6: 8}], expect: {6: 8}}
  - requirement: Lets several calls pass through one phone
    hidden:
      - {args: [{1: 3, 2: 3, 3: 20}], expect: {1: 20, 2: 20, 3: 20}}
  - requirement: Sends a call that goes round to the switchboard
    visible:
      - {args: [{1: 2, 2: 1}], expect: {1: 0, 2: 0}}
    hidden:
      - {args: [{5: 5, 6: 7}], expect: {5: 0, 6: 7}}
      - {args: [{9: 1, 1: 2, 2: 3, 3: 1}], expect: {9: 0, 1: 0, 2: 0, 3: 0}}
  - requirement: Handles an office where nobody forwards
    hidden:
      - {args: [{}], expect: {}}
inputs:
  forwards: {length: [0, 20], keys: {range: [1, 20]}, each: {range: [1, 20]}}
hints:
  - Write a helper that follows one call. How can you tell from `forwards` that a phone will ring?
  - >-
    You cannot know how many hops a call will take, so go on looking up while the phone is a key.
    What would that loop do with `{1: 2, 2: 1}`?
  - >-
    Keep a list of the phones that this call has passed, and start it afresh for each call. A circle
    need not include the phone that was dialled: try `{9: 1, 1: 2, 2: 1}`.
steps:
  - To follow one call, start an empty list of phones passed.
  - While the phone is a key of the dictionary, give 0 if it is in that list already.
  - Otherwise add it to the list, and move on to the phone that it forwards to.
  - When the loop ends, the phone that you have reached is the one that rings.
  - Follow a call to every key, and store each result under that key in a new dictionary.
mistakes:
  - file: mistakes/one-hop-only.py
    kind: missing-step
    hint: >-
      A call to phone 1 stops at phone 2, although 2 forwards as well. How often might you have to
      look a phone up?
  - file: mistakes/one-list-for-all-calls.py
    kind: shared-data
    hint: >-
      A call goes to the switchboard just because an earlier call passed the same phone. When should
      the list of phones passed start again?
references:
  - https://docs.python.org/3/tutorial/datastructures.html#dictionaries
reflection: >-
  Could you spot a circle just by counting hops, with no list? How many hops would be too many?
