title: Combining conditions
kind: predict
section: Combining conditions
difficulty: easy
concepts: [boolean-logic]
prerequisites: [conditions]
languages: [python]
expect: "furry\nswims\n"
hints:
  - What exactly stands on the right of the first `or`? Is `pet` compared with it?
  - >-
    `legs` is 0. Are both sides of the `and` true, or only one?
  - >-
    In the last condition, `not` applies only to `legs > 0`. Does `or` need the `"z"` to be there as
    well?
steps:
  - Split each condition at its and or its or.
  - Decide whether each side is true by itself. A string that is not empty counts as true.
  - Turn the answer round where a not stands before it.
  - >-
    Combine the sides: and needs both, while or needs only one. Write down the word of each block
    that runs.
mistakes:
  - file: mistakes/reads-as-english.txt
    kind: wrong-condition
    hint: >-
      You left out `furry`, as a fish is neither a cat nor a dog. But the right side of that `or` is
      just `"dog"`. Does that count as true or false?
  - file: mistakes/or-needs-both.txt
    kind: boolean-logic
    hint: >-
      You left out `swims`. There is no `z` in `fish`, but what is `not legs > 0`, and how many true
      sides does `or` need?
references:
  - https://docs.python.org/3/library/stdtypes.html#boolean-operations-and-or-not
reflection: How would you mend the first condition, so that only cats and dogs are furry?
