title: Gaps in the fence
section: Vectors and algorithms
difficulty: medium
concepts: [vectors]
prerequisites: [references, arrays]
languages: [cpp]
signature: "gaps(posts: list[int]) -> list[int]"
cases:
  - requirement: Gives the gaps in order along the fence
    visible:
      - {args: [[9, 1, 4]], expect: [3, 5]}
    hidden:
      - {args: [[1000, -1000]], expect: [2000]}
      - {args: [[-3, 8, -10, 0, 1]], expect: [7, 3, 1, 7]}
  - requirement: Counts a post once
    visible:
      - {args: [[10, 2, 7, 2]], expect: [5, 3]}
    hidden:
      - {args: [[5, 5, 1, 5, 1, 9]], expect: [4, 4]}
  - requirement: Gives no gaps for fewer than two posts
    hidden:
      - {args: [[4]], expect: []}
      - {args: [[6, 6]], expect: []}
      - {args: [[]], expect: []}
inputs:
  posts: {length: [0, 100], each: {range: [-1000, 1000]}}
hints:
  - >-
    Neighbours on the fence are easy to find once the positions are in order. If your parameter is
    `const`, sort a copy.
  - After sorting, repeats stand side by side. Remove them, or leave out every distance of 0.
  - >-
    Compare each item with the next. `size()` is unsigned, so test `i + 1 < posts.size()` and do not
    subtract from it.
steps:
  - Sort a copy of the positions.
  - Remove the repeats.
  - For each position that has another after it, add the difference to a new vector.
  - Return that vector.
mistakes:
  - file: mistakes/size-minus-one.cpp
    kind: overflow
    hint: With no posts at all, your loop still runs. What is an unsigned 0, less 1?
  - file: mistakes/unique-without-erase.cpp
    kind: counts-duplicates
    hint: >-
      Repeated posts still give you extra gaps. `std::unique` only moves items forward, and returns
      the new end. What makes the vector shorter?
reflection: When is it better to take a vector by value than by `const` reference?
