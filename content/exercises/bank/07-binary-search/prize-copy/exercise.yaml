title: Who prints the prize copy?
section: Binary search
pattern: Binary search
difficulty: hard
concepts: [binary-search]
prerequisites: [tuples, integer-division]
languages: [python, cpp]
signature: "prize_printer(printers: list[tuple[int, int]], prize: long) -> int"
cases:
  - requirement: Finds the printer of the prize leaflet
    visible:
      - {args: [[[0, 3], [0, 2]], 3], expect: 1}
    hidden:
      - {args: [[[4, 7], [1, 5], [2, 9]], 8], expect: 1}
      - {args: [[[5, 4]], 6], expect: 0}
      - {args: [[[0, 2], [0, 1]], 1], expect: 1}
  - requirement: Stamps leaflets of the same second in order
    visible:
      - {args: [[[0, 2], [0, 5], [1, 1]], 2], expect: 2}
    hidden:
      - {args: [[[0, 3], [0, 3], [0, 3]], 8], expect: 1}
      - {args: [[[0, 4], [0, 2], [3, 1]], 2], expect: 0}
  - requirement: Gets nothing from a printer that is warming up
    visible:
      - {args: [[[4, 2], [0, 2]], 2], expect: 1}
    hidden:
      - {args: [[[100, 1], [0, 3], [0, 4]], 4], expect: 2}
      - {args: [[[1000000, 1000], [999999, 1000]], 1], expect: 1}
  - requirement: Is quick enough for a million million leaflets
    hidden:
      - {made_by: long_print_run, expect: 702}
slow: >-
  Your answers are right, but you go through the leaflets, or the seconds, one at a time. Could you
  work out directly how many leaflets are out by a given second?
inputs:
  printers: {length: [1, 1000], each: {each: [{range: [0, 1000000]}, {range: [1, 1000]}]}}
  prize: {range: [1, 1000000000000]}
hints:
  - >-
    Leave the printer aside, and ask in which second the prize leaflet comes out. How many leaflets
    has one printer made by a given second?
  - >-
    The shop's total never falls as time passes, so you can halve your way to the first second at
    which it reaches `prize`.
  - >-
    Several leaflets may come out in that second. The total for the second before tells you which of
    them is the prize, counting through the printers that finish one just then.
steps:
  - >-
    To count the leaflets by a given second, divide the time that each printer has run since warming
    up by its pace, rounding down, and add these up. A printer that is still warming up adds 0.
  - >-
    Find by halving the first second at which the count reaches the prize number. The time that any
    one printer would need alone is a safe high bound.
  - >-
    Take the count for the second before from the prize number. That is the place of the prize among
    the leaflets of this second.
  - >-
    List, in order, the printers that finish a leaflet in exactly this second, and return the one at
    that place.
mistakes:
  - file: mistakes/first-of-the-second.py
    kind: missing-step
    hint: >-
      When several leaflets come out together, you always pick the first printer. How many leaflets
      were stamped before that second, and how many more are needed?
  - file: mistakes/leaflet-at-warm-up.py
    kind: boundary
    hint: >-
      You pick a printer that has not made anything yet. Does a leaflet come out in the very second
      in which the warm-up ends?
  - file: mistakes/negative-leaflets.py
    kind: missing-case
    hint: >-
      A printer with a long warm-up throws your count off. What does your formula give for it at a
      second before it is ready?
reflection: >-
  Why must at least one printer finish a leaflet in exactly the second that your search finds?
