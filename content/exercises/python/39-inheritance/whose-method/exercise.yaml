title: Building on a class
kind: predict
section: Building on a class
difficulty: easy
concepts: [inheritance]
prerequisites: [classes]
languages: [python]
expect: "100 160\n"
hints:
  - >-
    `Suite` has no `bill` of its own. Whose does it use, and what is `self` while that runs?
  - >-
    For `self.rate()`, Python starts looking in the class of the object. Which class is that in the
    second call?
  - Finish working out the rate before you multiply it by the nights.
steps:
  - For each call, note the class of the object.
  - Look for each method in that class first, and in its base class only if it is not there.
  - Where a method goes through super, use the base class's version for that one call.
  - Multiply each rate by the nights.
mistakes:
  - file: mistakes/base-calls-base.txt
    kind: inheritance
    hint: >-
      You have billed the suite at the rate of a room. `bill` is written in `Room`, but what kind of
      object is `self` there?
  - file: mistakes/extra-added-once.txt
    kind: wrong-order
    hint: >-
      You have added the 30 once, to the whole bill. Which method adds it, and is that before or
      after the multiplying?
references:
  - https://docs.python.org/3/tutorial/classes.html#inheritance
reflection: What would happen if `Suite` said `self.rate()` in place of `super().rate()`?
