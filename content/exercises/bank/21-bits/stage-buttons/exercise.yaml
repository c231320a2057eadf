title: The lighting desk
section: Bits
pattern: Bits
difficulty: hard
concepts: [bits]
prerequisites: [lists, dictionaries]
languages: [python, cpp]
signature: "can_show(buttons: list[long], scenes: list[long]) -> list[bool]"
cases:
  - requirement: Combines buttons that share lamps
    visible:
      - {args: [[3, 6], [5, 7]], expect: [true, false]}
    hidden:
      - {args: [[1, 2, 4, 8], [15, 11, 16]], expect: [true, true, false]}
      - {args: [[3, 6, 12, 24], [17, 31, 30]], expect: [true, false, true]}
  - requirement: Handles buttons with the same highest lamp
    visible:
      - {args: [[6, 5], [3, 4]], expect: [true, false]}
    hidden:
      - {args: [[15, 14, 12, 8], [1, 2, 4, 7]], expect: [true, true, true, true]}
  - requirement: Handles buttons that add nothing new
    hidden:
      - {args: [[5, 5, 0, 3, 6], [6, 1, 0]], expect: [true, false, true]}
  - requirement: Shows the dark stage with no presses
    visible:
      - {args: [[], [0, 1]], expect: [true, false]}
    hidden:
      - {args: [[7], []], expect: []}
  - requirement: Handles lamps beyond 32 bits
    hidden:
      - args: [[576460752303423489, 576461851815051264], [1099511627777, 576460752303423488, 1]]
        expect: [true, false, false]
  - requirement: Is quick enough for 5,000 buttons and scenes
    hidden:
      - {made_by: big_show}
slow: >-
  Your answers are right, but you list the sets that the buttons can make, and those can double with
  every button. Could at most 60 combinations stand in for all the buttons?
inputs:
  buttons: {length: [0, 5000], each: {range: [0, 1152921504606846975]}}
  scenes: {length: [0, 5000], each: {range: [0, 1152921504606846975]}}
hints:
  - >-
    Pressing a button twice undoes it, so a scene is the `^` of some of the buttons. If you replace
    button `b` by `a ^ b`, and keep `a`, can you still make the same scenes?
  - >-
    You can. Use that to rewire the desk until no two buttons have the same highest lamp. At most 60
    are left that do anything. How would you then decide about a scene's highest lamp?
  - >-
    Keep one combination for each highest lamp. To test a number, keep cancelling its highest lamp
    with the combination kept for it. A scene must reach 0. A button that gets stuck before 0 is
    kept, as it is by then.
steps:
  - >-
    Keep a table with at most one combination of buttons for each lamp: one whose highest lamp that
    is.
  - >-
    To simplify a number, look up its highest lamp. While the table has a combination for it, flip
    the number by that combination.
  - Simplify each button in turn. If anything is left, store it under its highest lamp.
  - A scene can be shown exactly when it simplifies to 0.
mistakes:
  - file: mistakes/drops-clashing-buttons.py
    kind: missing-step
    hint: >-
      You ignore a button if an earlier one has the same highest lamp. What new set do `110` and
      `101` give together?
  - file: mistakes/lamps-one-by-one.py
    kind: bits
    hint: >-
      You accept a scene if each of its lamps is wired to some button. Can you flip one lamp of a
      button without the others?
  - file: mistakes/never-turns-off.py
    kind: operator
    hint: >-
      You use only buttons that lie wholly inside the scene. Could a second press turn off a lamp
      that the first turned on?
reflection: If your table ends up with r combinations, how many different scenes can the desk show?
