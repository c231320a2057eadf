title: A travel card with a daily cap
section: Objects of your own
difficulty: medium
concepts: [classes]
prerequisites: [conditions, accumulators]
languages: [python]
signature:
  - "TravelCard(cap: int)"
  - "top_up(amount: int)"
  - "ride(fare: int) -> bool"
  - "new_day()"
  - "balance() -> int"
cases:
  - requirement: Adds top-ups and takes off fares
    visible:
      - calls:
          - {TravelCard: [900]}
          - {top_up: [400]}
          - {ride: [150], expect: true}
          - {top_up: [100]}
          - {balance: [], expect: 350}
    hidden:
      - calls:
          - {TravelCard: [900]}
          - {top_up: [250]}
          - {ride: [250], expect: true}
          - {balance: [], expect: 0}
  - requirement: Charges no more than the cap in a day
    visible:
      - calls:
          - {TravelCard: [500]}
          - {top_up: [1000]}
          - {ride: [300], expect: true}
          - {ride: [300], expect: true}
          - {ride: [300], expect: true}
          - {balance: [], expect: 500}
    hidden:
      - calls:
          - {TravelCard: [200]}
          - {top_up: [200]}
          - {ride: [350], expect: true}
          - {ride: [100], expect: true}
          - {balance: [], expect: 0}
      - calls:
          - {TravelCard: [500]}
          - {top_up: [900]}
          - {ride: [200], expect: true}
          - {ride: [200], expect: true}
          - {ride: [200], expect: true}
          - {balance: [], expect: 400}
  - requirement: Refuses a ride that it cannot pay for, and changes nothing
    hidden:
      - calls:
          - {TravelCard: [500]}
          - {ride: [1], expect: false}
          - {balance: [], expect: 0}
      - calls:
          - {TravelCard: [500]}
          - {top_up: [100]}
          - {ride: [400], expect: false}
          - {top_up: [600]}
          - {ride: [400], expect: true}
          - {balance: [], expect: 300}
  - requirement: Starts the cap afresh each day
    hidden:
      - calls:
          - {TravelCard: [300]}
          - {top_up: [1000]}
          - {ride: [300], expect: true}
          - {new_day: []}
          - {ride: [400], expect: true}
          - {balance: [], expect: 400}
inputs:
  cap: {range: [1, 1000]}
  amount: {range: [1, 1000]}
  fare: {range: [1, 1000]}
  calls: {length: [1, 30]}
hints:
  - >-
    The cap and the money are not enough to price a ride. What else must the card remember, and
    which method forgets it?
  - >-
    Work out the charge first, in a local variable. How much of the cap is left after 300 of 500 has
    been spent?
  - >-
    Compare the charge, not the fare, with the money. Change the money and today's spending only
    once you know that the ride is allowed.
steps:
  - Store the cap, the money and what has been spent today, the last two at 0.
  - For a ride, take the smaller of the fare and the cap less today's spending as the charge.
  - If the charge is more than the money, refuse the ride.
  - Otherwise take the charge from the money, add it to today's spending, and accept.
  - A top-up adds to the money, and a new day sets today's spending to 0.
mistakes:
  - file: mistakes/tests-full-fare.py
    kind: wrong-variable
    hint: >-
      You refuse a ride that the card can pay for, once the cap has made it cheaper. Which amount
      should be compared with the money?
  - file: mistakes/counts-refused-ride.py
    kind: wrong-order
    hint: >-
      A ride that was refused makes the next one cheaper. When does your code add to today's
      spending?
references:
  - https://docs.python.org/3/tutorial/classes.html#a-first-look-at-classes
reflection: Which methods would have to change if the card also had a weekly cap?
