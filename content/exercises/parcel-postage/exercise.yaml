title: Postage for a parcel
section: Basics
pattern: Decisions
difficulty: easy
concepts: [conditions]
prerequisites: [variables]
signature: "postage(grams: int, express: bool) -> int"
cases:
  - requirement: Charges each weight the price of its band
    visible:
      - {args: [200, false], expect: 3}
      - {args: [1200, false], expect: 5}
    hidden:
      - {args: [1, false], expect: 3}
      - {args: [7500, false], expect: 9}
  - requirement: Gets the weights at the edge of a band right
    visible:
      - {args: [500, false], expect: 3}
    hidden:
      - {args: [501, false], expect: 5}
      - {args: [2000, false], expect: 5}
      - {args: [2001, false], expect: 9}
  - requirement: Adds 4 for express delivery, whatever the weight
    visible:
      - {args: [3000, true], expect: 13}
    hidden:
      - {args: [90, true], expect: 7}
      - {args: [1500, true], expect: 9}
inputs:
  grams: {range: [1, 10000]}
  express: {one_of: [true, false]}
hints:
  - There are two separate questions here. Which band is the parcel in, and is it express?
  - Test the lightest band first. A parcel that fails that test is over 500 grams, so the next test needs only an upper limit.
  - Keep the band's price in a variable instead of returning it at once. A second, separate `if` can then add to it.
steps:
  - Make one choice between the three bands, and keep the price in a variable instead of returning it.
  - If the weight is 500 grams or less, the price is 3. Otherwise, if it is 2,000 grams or less, the price is 5. Otherwise it is 9.
  - After that choice, ask separately whether the parcel is express, and add 4 to the price if it is.
  - Return the price.
mistakes:
  - file: mistakes/edge-in-next-band.py
    kind: off-by-one
    hint: Follow a parcel of exactly 500 grams through your conditions. Which band does it land in?
  - file: mistakes/band-overwritten.py
    kind: overlapping-conditions
    hint: A parcel of 200 grams is also under 2,000 grams. Which of your conditions decides its price in the end?
  - file: mistakes/returns-before-express.py
    kind: early-return
    hint: Light parcels never pay for express delivery. Follow 90 grams, express, through your function and see at which line it stops.
references:
  - https://docs.python.org/3/tutorial/controlflow.html#if-statements
  - https://en.cppreference.com/w/c/language/if
reflection: If the post office added a band for parcels of up to 100 grams, where would its test have to go, and why there?
