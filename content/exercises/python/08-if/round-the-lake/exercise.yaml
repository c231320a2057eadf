title: Round the lake
section: Choosing with if
difficulty: hard
concepts: [conditions]
prerequisites: [integer-division, formatting]
languages: [python]
cases:
  - requirement: Chooses the shorter way
    visible:
      - {input: "10\n2\n5\n", expect: "3 km clockwise\n"}
    hidden:
      - {input: "12\n7\n6\n", expect: "1 km anticlockwise\n"}
      - {input: "7\n1\n5\n", expect: "3 km anticlockwise\n"}
  - requirement: Goes past post 1 when that is shorter
    visible:
      - {input: "10\n2\n9\n", expect: "3 km anticlockwise\n"}
      - {input: "10\n9\n1\n", expect: "2 km clockwise\n"}
    hidden:
      - {input: "100\n100\n1\n", expect: "1 km clockwise\n"}
  - requirement: Goes clockwise when the two ways are equally long
    hidden:
      - {input: "8\n2\n6\n", expect: "4 km clockwise\n"}
      - {input: "8\n7\n3\n", expect: "4 km clockwise\n"}
  - requirement: Goes 0 km when you are there already
    hidden:
      - {input: "5\n4\n4\n", expect: "0 km clockwise\n"}
inputs:
  posts: {type: int, range: [2, 100]}
  start: {type: int, range: [1, posts]}
  goal: {type: int, range: [1, posts]}
input_format: "{posts}\n{start}\n{goal}\n"
hints:
  - >-
    Draw ten posts in a ring. If the clockwise way from one to another is 7 km, how long is the
    other way?
  - >-
    Find the clockwise distance first. From post 9 to post 1, subtracting gives -8, but the walk is
    2 km. What turns the one into the other?
  - >-
    Use one `if` to add a whole lap when the difference is negative. Use another to compare the
    clockwise distance with the rest of the lap.
steps:
  - Read the three numbers.
  - >-
    Subtract the starting post from the goal. If that is negative, add the number of posts. This is
    the clockwise distance.
  - Subtract it from the number of posts to get the anticlockwise distance.
  - >-
    If the clockwise distance is no greater than the other, print it with its direction. Otherwise
    print the other.
mistakes:
  - file: mistakes/distance-without-sign.py
    kind: missing-case
    hint: >-
      From post 7 to post 6 you say `clockwise`, but the numbers go up that way. What did the sign
      of the difference tell you, before it was removed?
  - file: mistakes/tie-goes-back.py
    kind: boundary
    hint: >-
      For posts on opposite sides of the lake you say `anticlockwise`. Which block runs when your
      two distances are equal?
reflection: Run `print(-8 % 10)`. How could `%` take the place of the `if` that adds a lap?
