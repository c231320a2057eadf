title: Three easels
section: Ownership
difficulty: medium
concepts: [ownership]
prerequisites: [constructors, memory]
languages: [cpp]
cases:
  - requirement: Moves a sketch, and scraps the one that it replaces
    visible:
      - input: "paint 0 7\npaint 2 8\ncarry 0 2\n"
        expect: "7 - -\n7 - 8\nScrap 8\n- - 7\nScrap 7\n"
    hidden:
      - input: "paint 1 0\ncarry 1 0\ncarry 0 2\npaint 0 99\n"
        expect: "- 0 -\n0 - -\n- - 0\n99 - 0\nScrap 99\nScrap 0\n"
  - requirement: Scraps a sketch that is painted over
    visible:
      - {input: "paint 1 4\npaint 1 5\n", expect: "- 4 -\nScrap 4\n- 5 -\nScrap 5\n"}
  - requirement: Does nothing for an empty easel, or the same one
    hidden:
      - {input: "paint 2 6\ncarry 0 2\n", expect: "- - 6\n- - 6\nScrap 6\n"}
      - {input: "paint 1 3\ncarry 1 1\n", expect: "- 3 -\n- 3 -\nScrap 3\n"}
      - {input: "carry 0 1\n", expect: "- - -\n"}
inputs:
  commands:
    type: "list[tuple[str, int, int]]"
    length: [1, 20]
    each: {each: [{one_of: [paint, carry]}, {range: [0, 2]}, {range: [0, 2]}]}
input_format: "{commands}\n"
hints:
  - >-
    You never destroy a sketch yourself. What does a `unique_ptr` do with its old sketch when it is
    given another?
  - >-
    `std::make_unique<Sketch>(number)` builds a sketch in place. To hand one over, assign
    `std::move(from)`.
  - >-
    Moving from an empty easel would empty the other one too. Compare with `nullptr` first, in
    `label` as well. Moving a `unique_ptr` onto itself is harmless.
steps:
  - To paint, make a new owned sketch with the number, and assign it to the easel.
  - To carry, first test whether the giving easel owns anything. If so, move it into the other.
  - >-
    For the label, return a dash if the easel owns nothing, and otherwise the number of its sketch
    as text.
mistakes:
  - file: mistakes/carries-nothing.cpp
    kind: missing-case
    hint: >-
      Carrying from an empty easel scraps the sketch on the other. What does a `unique_ptr` do when
      it is assigned an empty one?
  - file: mistakes/makes-a-second-sketch.cpp
    kind: ownership
    hint: >-
      A sketch is scrapped as soon as it is painted. `Sketch(number)` makes an object of its own,
      which is copied and then dies. What should you hand to `make_unique`?
reflection: Why does `label` take a reference? What would a parameter without the `&` mean?
