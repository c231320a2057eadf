title: Bookings in order
section: Structs
difficulty: hard
concepts: [structs]
prerequisites: [pointers, memory, c-strings]
languages: [c]
rubric:
  - must_call: [malloc, calloc]
  - must_call: free
cases:
  - requirement: Links each booking in at its place
    visible:
      - input: "11 rabbit\n9 parrot\n15 cat\n10 dog\n"
        expect: "9 parrot\n10 dog\n11 rabbit\n15 cat\nFreed: 4\n"
    hidden:
      - {input: "3 ant\n2 bee\n1 cow\n0 doe\n", expect: "0 doe\n1 cow\n2 bee\n3 ant\nFreed: 4\n"}
      - input: "8 emu\n23 fox\n12 gnu\n20 hen\n"
        expect: "8 emu\n12 gnu\n20 hen\n23 fox\nFreed: 4\n"
  - requirement: Keeps the order of bookings for one hour
    visible:
      - {input: "9 pony\n9 goat\n", expect: "9 pony\n9 goat\nFreed: 2\n"}
    hidden:
      - input: "7 owl\n9 yak\n9 elk\n7 bat\n9 ram\n"
        expect: "7 owl\n7 bat\n9 yak\n9 elk\n9 ram\nFreed: 5\n"
  - requirement: Copes with a single booking
    hidden:
      - {input: "14 hippopotamus\n", expect: "14 hippopotamus\nFreed: 1\n"}
inputs:
  bookings:
    type: "list[tuple[int, str]]"
    length: [1, 30]
    each: {each: [{range: [0, 23]}, {length: [1, 12], alphabet: abcdefghijklmnopqrstuvwxyz}]}
input_format: "{bookings}\n"
hints:
  - >-
    Draw three bookings with their arrows. Which two arrows change when a fourth goes in the middle?
    And when it goes first?
  - >-
    Unless it goes first, find the last booking whose hour is not later than the new one. Set the
    `next` of the new booking before you change the `next` of that one.
  - >-
    When you free the list, a booking holds the only pointer to the rest. Save its `next` before you
    call `free`.
steps:
  - Reserve a new booking, and copy the hour and the text of the pet into it.
  - >-
    If the list is empty or starts at a later hour, link the new booking to the old first, and
    return the new one.
  - Otherwise move along while there is a next booking whose hour is not later.
  - >-
    Link the new booking to what follows, link the one where you stopped to the new one, and return
    the first.
  - >-
    To free the list, repeatedly remember the next booking, free and count this one, and move on to
    the remembered one.
mistakes:
  - file: mistakes/reads-after-free.c
    kind: memory
    hint: >-
      You read `next` from a booking that you have just freed. When is the last moment at which you
      may read it?
  - file: mistakes/drops-the-rest.c
    kind: lost-link
    hint: >-
      A booking in the middle makes all the later ones vanish. What should the `next` of the new
      booking point to?
reflection: Why must a booking hold a copy of the text, and not just the pointer `pet`?
