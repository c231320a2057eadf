title: Rules for the sorting office
section: Tries
pattern: Tries
difficulty: hard
concepts: [tries]
prerequisites: [dictionaries, recursion, trees]
languages: [python, cpp]
signature: "fewest_rules(by_air: dict[str, bool]) -> int"
time_limit: 4
cases:
  - requirement: Covers many postcodes with one rule
    visible:
      - {args: [{"ab": true, "ac": true, "b": false}], expect: 1}
    hidden:
      - {args: [{"a": true, "b": true, "c": true}], expect: 1}
      - args: [{"aa": true, "ab": true, "ba": true, "bb": true, "ca": false, "cb": false, "d":
          false}]
        expect: 2
  - requirement: Makes exceptions to a rule
    visible:
      - {args: [{"a": true, "b": true, "c": true, "d": false}], expect: 2}
    hidden:
      - args: [{"aa": true, "ab": true, "ac": true, "ad": true, "ae": false, "b": false, "c":
          false}]
        expect: 2
      - args: [{"a": true, "b": true, "c": true, "d": true, "ea": false, "eb": false, "ec": false,
          "ed": true}]
        expect: 3
      - args: [{"aa": true, "ab": true, "ac": true, "ad": true, "ae": true, "b": false, "c": false}]
        expect: 1
      - args: [{"a": true, "b": true, "c": true, "d": true, "ea": false, "eb": false, "fa": false,
          "fb": true}]
        expect: 3
  - requirement: Handles a postcode that begins another
    visible:
      - {args: [{"a": true, "ab": false, "abc": true}], expect: 3}
    hidden:
      - {args: [{"a": false, "aa": true, "ab": true, "ac": true}], expect: 3}
      - {args: [{"a": true, "aa": false, "ab": false}], expect: 3}
      - {args: [{"a": true, "ab": true}], expect: 1}
      - {args: [{"a": true, "b": true, "c": true, "d": false, "da": false}], expect: 2}
  - requirement: Needs no rule for road alone
    hidden:
      - {args: [{"x": false, "xy": false}], expect: 0}
      - {args: [{}], expect: 0}
  - requirement: Is quick enough for 20,000 postcodes
    hidden:
      - {made_by: whole_country, expect: 7492}
slow: >-
  Your answers are right, but you try too many sets of rules, or solve the same prefix again and
  again. How many different situations can the rules above leave a prefix in?
inputs:
  by_air: {length: [0, 20000], keys: {length: [1, 10], alphabet: abcdefghijklmnopqrstuvwxyz}}
hints:
  - >-
    In a trie of the postcodes, a rule sits on a node and holds below it until another rule takes
    over. What does a subtree need to know about all the rules above it?
  - >-
    Only whether they say road or air. So work out two answers for each node: the fewest rules in
    its subtree in either event.
  - >-
    At a node you can keep what comes from above, for nothing, or switch, for one rule. Then add up
    the children's answers for whichever is in force. Where a postcode ends, only one of the two may
    be in force.
steps:
  - Put the postcodes in a trie, and note road or air at the node where each ends.
  - >-
    For each node, from the leaves up, find two costs: one for when the rules above say road, and
    one for air.
  - To do so, add up the children's costs for road, and their costs for air.
  - >-
    Keeping what the rules above say costs its sum. Switching costs the other sum plus 1. Take the
    cheaper, unless a postcode ends here and forces the choice.
  - Return the root's cost for when the rules above say road.
mistakes:
  - file: mistakes/free-default.py
    kind: start-value
    hint: >-
      When every postcode goes by air, you use no rules. Which way does a letter go if no rule fits?
  - file: mistakes/no-exceptions.py
    kind: wrong-greedy-choice
    hint: >-
      You use an air rule only where every postcode below it flies. Might one wide rule and a few
      exceptions be fewer?
  - file: mistakes/stops-at-a-postcode.py
    kind: base-case
    hint: >-
      You ignore postcodes that go on from another, such as `ab` after `a`. Is the end of a postcode
      always a leaf?
reflection: >-
  By how much can the two answers of one node differ? What would you keep at each node if letters
  could also go by sea?
