title: The garden cascade
section: Topological order
pattern: Topological order
difficulty: medium
concepts: [topological-order]
prerequisites: [graph-search, integer-division]
languages: [python, cpp]
signature: >-
  water_received(rain: list[int], keeps: int, channels: list[tuple[int, int]]) -> list[long]
time_limit: 3
cases:
  - requirement: Shares out what each basin does not hold back
    visible:
      - {args: [[0, 1, 9], 2, [[2, 0], [2, 1], [1, 0]]], expect: [5, 4, 9]}
    hidden:
      - {args: [[10, 0, 0], 0, [[0, 1], [0, 1], [0, 2]]], expect: [10, 6, 3]}
      - {args: [[7], 3, []], expect: [7]}
  - requirement: Sends nothing on from a basin that is not full
    visible:
      - {args: [[1, 6], 4, [[0, 1]]], expect: [1, 6]}
    hidden:
      - {args: [[0, 0, 8, 1], 3, [[3, 2], [2, 1], [1, 0]]], expect: [2, 5, 8, 1]}
  - requirement: Adds up all that a basin receives before sharing it
    hidden:
      - {args: [[0, 0, 1, 5, 5], 2, [[3, 2], [4, 2], [2, 0], [2, 1]]], expect: [2, 2, 7, 5, 5]}
      - args:
          - [12, 0, 0, 0, 0]
          - 1
          - [[0, 3], [0, 1], [1, 2], [2, 3], [3, 4]]
        expect: [12, 5, 4, 8, 7]
  - requirement: Handles billions of litres
    hidden:
      - args:
          - [1000000000, 1000000000, 1000000000, 5]
          - 0
          - [[0, 2], [1, 2], [2, 3]]
        expect: [1000000000, 1000000000, 3000000000, 3000000005]
  - requirement: Is quick enough for 50,000 basins
    hidden:
      - {made_by: braided_stream}
slow: >-
  Your answers are right, but you deal with the same basins again and again. When is the one moment
  at which a basin's total is final?
inputs:
  rain: {length: [1, 50000], each: {range: [0, 1000000000]}}
  keeps: {range: [0, 1000000000]}
  channels:
    length: [0, 50000]
    each: {each: [{range: [0, len(rain) - 1]}, {range: [0, len(rain) - 1]}]}
hints:
  - >-
    You cannot share out a basin's water until you know all that it receives. For which basins do
    you know that from the start?
  - >-
    Count the channels that run into each basin. Each time one of them delivers, there is one fewer
    to wait for.
  - >-
    Deal with a basin exactly once, when its last inlet has delivered. A channel that carries 0
    litres has delivered too.
steps:
  - >-
    For each basin, list the basins that its channels lead to, and count the channels that lead into
    it.
  - Start each basin's total at its rain, and put the basins with no inlets on a pile.
  - >-
    Take a basin off the pile. Work out what it has to spare, never less than 0, and the share of
    each channel.
  - >-
    Add the share to each basin below, and lower that basin's count. When the count reaches 0, put
    the basin on the pile.
  - When the pile is empty, return the totals.
mistakes:
  - file: mistakes/in-number-order.py
    kind: assumes-sorted
    hint: >-
      You share out the basins in order of number. In the first example, has basin 1 received all
      its water when its turn comes?
  - file: mistakes/negative-spill.py
    kind: boundary
    hint: >-
      One of your basins receives less than its own rain. What does a basin send on when it has 1
      litre and could hold back 4?
  - file: mistakes/dry-channel-never-delivers.py
    kind: topological-order
    hint: >-
      Below a basin with nothing to spare, your water stops altogether. Is the next basin still
      waiting for that dry channel?
reflection: What would go wrong if you sent each lot of water on as soon as it arrived?
