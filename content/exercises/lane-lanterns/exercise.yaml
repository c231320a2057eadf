title: Lanterns along the lane
section: Putting things in order
pattern: Greedy choice
difficulty: hard
concepts: [sorting]
prerequisites: [lists, conditions]
signature: "choose_posts(doors: list[int], posts: list[int], reach: int) -> list[int]"
time_limit: 1
cases:
  - requirement: Lights every door with the fewest lanterns
    visible:
      - {args: [[2, 8, 20], [0, 5, 10, 18], 3], expect: [5, 18]}
    hidden:
      - {args: [[10, 14, 17], [9, 14, 19], 5], expect: [14]}
      - {args: [[1, 8, 9, 12, 13, 20], [5, 10, 16], 5], expect: [5, 16]}
  - requirement: Lights a door that is exactly at the edge of the light
    visible:
      - {args: [[10], [8, 12], 2], expect: [12]}
    hidden:
      - {args: [[0, 8], [1, 4, 9], 4], expect: [4]}
  - requirement: Handles doors and posts in any order
    visible:
      - {args: [[30, 4, 17, 6], [16, 31, 5], 2], expect: [5, 16, 31]}
    hidden:
      - {args: [[12, 3, 12, 21], [20, 7, 13, 2], 6], expect: [7, 20]}
  - requirement: Hangs no lantern when there are no doors
    hidden:
      - {args: [[], [3, 9], 4], expect: []}
  - requirement: Is quick enough for a long lane
    hidden:
      - args:
          - [60, 77, 26, 101, 122, 39, 23, 17, 5, 102, 140, 74, 15, 56, 133, 137, 92, 70, 44,
             27, 67, 54, 6, 66, 69, 49, 42, 79, 168, 95, 22, 86, 99, 129, 63, 45, 145, 121, 71,
             149, 76, 1, 151, 152, 130, 154, 105, 108, 73, 110, 115, 41, 59, 174, 33, 104, 170,
             171, 10, 175]
          - [96, 114, 126, 168, 69, 162, 45, 39, 165, 138, 153, 159, 48, 141, 75, 6, 147, 3, 0,
             42, 150, 15, 30, 93, 177, 57, 54, 72, 24, 21, 117, 9, 18, 108, 135, 105, 60, 111,
             81, 66, 33, 171, 84, 156, 174, 144, 78, 12, 36, 129, 27, 63, 132, 90, 123, 102, 99,
             51, 120, 87]
          - 5
        expect: [6, 18, 30, 42, 54, 63, 72, 84, 96, 105, 120, 132, 144, 156, 171]
inputs:
  doors: {length: [0, 60], each: {range: [0, 200]}}
  posts: {length: [1, 60], each: {range: [0, 200]}, distinct: true}
  reach: {range: [1, 60]}
hints:
  - Draw the lane, and look at the very first door on it. Some lantern has to light it. Which posts could?
  - No door lies before the first one, so light that falls there is wasted. Which of those posts does most for the doors further on?
  - Take the doors in order along the lane, and skip those that your latest lantern lights. The first dark door sets you the same question as the very first door did.
steps:
  - Put the doors in order along the lane, and start with no posts chosen.
  - Take the doors one at a time. Skip a door if you have chosen a post already, and the door is no further past the latest one than the reach.
  - For any other door, look through all the posts for the one that is furthest along the lane but no further past this door than the reach.
  - Add that post to the chosen ones. It is now the latest.
  - After the last door, return the chosen posts.
mistakes:
  - file: mistakes/takes-nearest-post.py
    kind: wrong-greedy-choice
    hint: Every door is lit, but with too many lanterns. For the door at 2, the post at 0 is the nearest. What would the post at 5 do that it does not?
  - file: mistakes/assumes-order.py
    kind: assumes-sorted
    hint: Your method works when the doors come in order along the lane. Follow it on `[30, 4, 17, 6]`. What does it decide about the door at 4?
  - file: mistakes/edge-of-light-is-dark.py
    kind: off-by-one
    hint: You hang a lantern for a door that has light already. Is a door lit when it is exactly `reach` metres past your latest lantern?
references:
  - https://docs.python.org/3/howto/sorting.html
  - https://en.cppreference.com/w/cpp/algorithm/sort
  - https://en.cppreference.com/w/c/algorithm/qsort
reflection: How would you convince a friend that no other choice of posts could ever use fewer lanterns than yours?
