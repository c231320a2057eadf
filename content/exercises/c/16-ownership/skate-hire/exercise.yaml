title: Returned exactly once
section: Ownership
difficulty: hard
concepts: [ownership]
prerequisites: [constructors, memory, vectors]
languages: [cpp]
cases:
  - requirement: Gives back the right skates when a gap closes
    visible:
      - input: "hire 5\nhire 8\nhire 3\nreturn 5\n"
        expect: "Out 5\nOut 8\nOut 3\nBack 5\nClosing\nBack 3\nBack 8\n"
    hidden:
      - input: "hire 1\nhire 2\nhire 1\nhire 12\nreturn 1\nreturn 1\n"
        expect: "Out 1\nOut 2\nOut 1\nOut 12\nBack 1\nBack 1\nClosing\nBack 12\nBack 2\n"
  - requirement: Gives back each pair once, however often it moves
    visible:
      - {input: "hire 7\n", expect: "Out 7\nClosing\nBack 7\n"}
    hidden:
      - input: "hire 1\nhire 2\nhire 3\nhire 4\nhire 5\n"
        expect: |
          Out 1
          Out 2
          Out 3
          Out 4
          Out 5
          Closing
          Back 5
          Back 4
          Back 3
          Back 2
          Back 1
  - requirement: Copes with the newest hire, and with one that was never made
    hidden:
      - input: "hire 4\nhire 6\nreturn 6\nreturn 9\n"
        expect: "Out 4\nOut 6\nBack 6\nClosing\nBack 4\n"
      - {input: "return 2\n", expect: "Closing\n"}
inputs:
  commands:
    type: "list[tuple[str, int]]"
    length: [1, 20]
    each: {each: [{one_of: [hire, return]}, {range: [1, 12]}]}
input_format: "{commands}\n"
hints:
  - >-
    An object that has been moved from is still destroyed later. How will its destructor know that
    it owns nothing?
  - No skates have size 0, so that value can mean "none". Both moves must leave it in `other`.
  - >-
    To close a gap, the vector assigns the next hire over the one that ends. So the assignment must
    print `Back` for its old size first. `this != &other` tests for two different objects.
steps:
  - Choose a size that no skates have, to mean that an object owns none.
  - >-
    Write a helper that prints the line for giving back, unless the object owns none. Call it from
    the destructor.
  - In the move constructor, take the size and mark the other object as owning none.
  - >-
    In the move assignment, do nothing if both are the same object. Otherwise give back your own
    skates, take the size, and mark the other.
mistakes:
  - file: mistakes/both-still-own.cpp
    kind: ownership
    hint: >-
      Skates come back straight after they go out, and again later. After the move constructor has
      run, how many objects think that they own them?
  - file: mistakes/old-skates-are-lost.cpp
    kind: ownership
    hint: >-
      A pair that is returned from the middle never prints `Back`. What did the object own just
      before your assignment overwrote its size?
reflection: >-
  If the class held its skates in a `std::unique_ptr`, which of these three methods would you still
  have to write?
