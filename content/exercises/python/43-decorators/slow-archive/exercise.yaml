title: The slow archive
section: Wrapping a function
difficulty: medium
concepts: [decorators]
prerequisites: [closures, dictionaries]
languages: [python]
signature: "ask(questions: list[tuple[str, int, int]]) -> tuple[list[str], int]"
cases:
  - requirement: Walks once for a question that is repeated
    visible:
      - {args: [[[boxes, 2, 3], [boxes, 2, 3]]], expect: [["boxes: 6", "boxes: 6"], 1]}
    hidden:
      - args: [[[label, 1, 4], [label, 5, 2], [label, 1, 4]]]
        expect: [["label: R1-S4", "label: R5-S2", "label: R1-S4"], 2]
  - requirement: Tells different arguments apart
    hidden:
      - args: [[[boxes, 2, 3], [boxes, 2, 4], [boxes, 7, 4]]]
        expect: [["boxes: 6", "boxes: 8", "boxes: 28"], 3]
      - {args: [[[label, 1, 2], [label, 2, 1]]], expect: [["label: R1-S2", "label: R2-S1"], 2]}
  - requirement: Remembers a result of `None` or 0
    hidden:
      - {args: [[[label, 3, 0], [label, 3, 0]]], expect: [["label: None", "label: None"], 1]}
      - {args: [[[boxes, 0, 5], [boxes, 0, 5]]], expect: [["boxes: 0", "boxes: 0"], 1]}
  - requirement: Gives each function its own memory
    visible:
      - args: [[[boxes, 4, 2], [label, 4, 2], [boxes, 4, 2]]]
        expect: [["boxes: 8", "label: R4-S2", "boxes: 8"], 2]
inputs:
  questions:
    length: [0, 20]
    each: {each: [{one_of: [boxes, label]}, {range: [0, 9]}, {range: [0, 9]}]}
hints:
  - Inside the wrapper, `args` is a tuple. What can you use a tuple for, to find an earlier result?
  - >-
    The dictionary must outlive one call, and must not be shared by `boxes` and `label`. Which code
    runs exactly once for each decorated function?
  - >-
    Make the dictionary in `remembered`, above the wrapper. Ask whether `args` is in it, since `get`
    cannot tell a missing result from `None`.
steps:
  - In the decorator, make an empty dictionary of results.
  - Define a wrapper that collects its arguments, and give it the function's name.
  - If those arguments are not yet a key, call the function, and store its result under them.
  - Return the stored result from the wrapper, and the wrapper from the decorator.
mistakes:
  - file: mistakes/one-memory-for-all.py
    kind: shared-data
    hint: >-
      `label` answers with what `boxes` said about the same shelf. How many dictionaries do the two
      functions have between them?
  - file: mistakes/forgets-none.py
    kind: none
    hint: >-
      You walk to the cellar again for a label that is `None`. Can your test tell that result from
      no result at all?
  - file: mistakes/loses-the-name.py
    kind: missing-step
    hint: >-
      Your lines start with `wrapper`. What gives the wrapper the name of the function that it
      wraps?
references:
  - https://docs.python.org/3/glossary.html#term-decorator
reflection: Which kinds of function would give wrong answers if you put `@remembered` on them?
