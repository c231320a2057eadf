title: A log of any length
section: Memory on the heap
difficulty: hard
concepts: [memory]
prerequisites: [pointers, c-strings, overflow]
languages: [c]
rubric:
  - must_call: realloc
  - must_call: free
slow: >-
  Each `realloc` may copy the whole block. Do you call it for every reading, or add up the readings
  again for each one? Double the room when it runs out, and find the total once.
cases:
  - requirement: Counts the readings above the mean
    visible:
      - {input: "4 9 2\n7 3 8\n", expect: "Readings: 6\nAbove the mean: 3\n"}
    hidden:
      - {input: "2 1 2\n", expect: "Readings: 3\nAbove the mean: 2\n"}
      - {input: "1000000 0\n", expect: "Readings: 2\nAbove the mean: 1\n"}
      - input: "0 7 3 10 6 2 9 5 1 8 4 0 7 3 10 6 2 9 5 1 8 4 0 7 3 10 6 2 9 5\n"
        expect: "Readings: 30\nAbove the mean: 14\n"
  - requirement: Leaves out a reading that equals the mean
    visible:
      - {input: "5 6 7\n", expect: "Readings: 3\nAbove the mean: 1\n"}
    hidden:
      - {input: "3\n", expect: "Readings: 1\nAbove the mean: 0\n"}
  - requirement: Copes with no readings
    hidden:
      - {input: "", expect: "Readings: 0\nAbove the mean: 0\n"}
  - requirement: Makes room for 200,000 readings
    hidden:
      - {made_by: long_log}
inputs:
  readings: {type: "list[int]", length: [0, 300000], each: {range: [0, 1000000]}}
input_format: "{readings}\n"
hints:
  - >-
    The mean is known only at the end, so every reading must be kept. Keep two numbers about your
    block: the items in use, and the items that it has room for.
  - >-
    When the two are equal, about double the room and call `realloc`. Given `NULL`, it acts like
    `malloc`.
  - >-
    Store what `realloc` returns in your pointer, and give it the size in bytes. The total of the
    readings needs a `long long`.
steps:
  - Start with no block, and with the count, the room and the total at 0.
  - >-
    For each reading, first see whether the block is full. If it is, resize it to about twice the
    room, and keep its new address.
  - Store the reading, count it, and add it to the total.
  - Go through the block, and count the readings that are greater than the mean.
  - Print both counts, and free the block.
mistakes:
  - file: mistakes/grows-in-items.c
    kind: memory
    hint: Your block overflows almost at once. Does `realloc` take its size in items or in bytes?
  - file: mistakes/counts-the-mean-itself.c
    kind: boundary
    hint: For 5, 6 and 7 you count two readings. Is 6 greater than the mean?
reflection: >-
  About how many times does your program call `realloc` for 200,000 readings? How many if it added
  one place each time?
