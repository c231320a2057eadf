title: The silent auction
section: Heaps
pattern: Heaps
difficulty: medium
concepts: [heaps]
prerequisites: [classes, dictionaries, tuples]
languages: [python, cpp]
signature:
  - "Auction()"
  - "bid(bidder: int, amount: int)"
  - "withdraw(bidder: int)"
  - "leader() -> int"
time_limit: 4
cases:
  - requirement: Follows the highest standing bid
    visible:
      - calls:
          - {Auction: []}
          - {bid: [7, 50]}
          - {bid: [2, 50]}
          - {leader: [], expect: 7}
          - {bid: [7, 30]}
          - {leader: [], expect: 2}
          - {withdraw: [2]}
          - {leader: [], expect: 7}
    hidden:
      - calls:
          - {Auction: []}
          - {bid: [1, 10]}
          - {bid: [0, 30]}
          - {bid: [3, 20]}
          - {leader: [], expect: 0}
          - {leader: [], expect: 0}
          - {bid: [1, 40]}
          - {leader: [], expect: 1}
  - requirement: Passes over every bid that no longer stands
    hidden:
      - calls:
          - {Auction: []}
          - {bid: [1, 90]}
          - {bid: [2, 80]}
          - {bid: [3, 70]}
          - {bid: [4, 5]}
          - {withdraw: [1]}
          - {withdraw: [2]}
          - {bid: [3, 1]}
          - {leader: [], expect: 4}
  - requirement: Dates a repeated bid from its new call
    hidden:
      - calls:
          - {Auction: []}
          - {bid: [1, 20]}
          - {bid: [2, 20]}
          - {bid: [1, 20]}
          - {leader: [], expect: 2}
      - calls:
          - {Auction: []}
          - {bid: [5, 9]}
          - {bid: [6, 9]}
          - {withdraw: [5]}
          - {bid: [5, 9]}
          - {leader: [], expect: 6}
          - {withdraw: [6]}
          - {leader: [], expect: 5}
  - requirement: Handles having no bids
    visible:
      - calls:
          - {Auction: []}
          - {leader: [], expect: -1}
          - {bid: [4, 10]}
          - {withdraw: [4]}
          - {leader: [], expect: -1}
    hidden:
      - calls:
          - {Auction: []}
          - {withdraw: [3]}
          - {leader: [], expect: -1}
          - {bid: [3, 1]}
          - {leader: [], expect: 3}
  - requirement: Is quick enough for 100,000 calls
    hidden:
      - {made_by: crowded_auction}
slow: >-
  Your answers are right, but you go through all the bids to find the leader or to remove one. Could
  an old bid wait in a heap until it comes to the top?
inputs:
  bidder: {range: [0, 100000]}
  amount: {range: [1, 1000000]}
  calls: {length: [1, 100000]}
hints:
  - >-
    A heap can keep the highest bid ready, but cannot quickly remove a bid from its middle. Does an
    old bid do any harm before it reaches the top?
  - >-
    Leave old bids in the heap, and record elsewhere which bid stands for each bidder. `leader`
    throws away the top for as long as it is out of date.
  - >-
    The amount does not identify a bid, since a bidder can repeat it. Number the bids as they come.
    That number also settles ties.
steps:
  - >-
    Keep a heap of bids with the highest amount on top, and the earliest among equals. Also keep the
    serial number of each bidder's standing bid.
  - For a bid, take the next serial number, record it for the bidder, and push the bid.
  - For a withdrawal, only clear the bidder's record.
  - For the leader, pop while the top bid's serial number is not the one recorded for its bidder.
  - Return the bidder on top without popping, or -1 if the heap is empty.
mistakes:
  - file: mistakes/checks-amount-only.py
    kind: heaps
    hint: >-
      A bidder who repeats an amount keeps their old place in a tie. Can your test tell the old bid
      from the new one?
  - file: mistakes/ties-by-bidder.py
    kind: wrong-order
    hint: >-
      Among equal bids, you choose the lowest bidder's number. What should come straight after the
      amount when bids are compared?
  - file: mistakes/pops-the-leader.py
    kind: extra-statement
    hint: >-
      Asking for the leader twice gives two different answers. Should looking at a standing bid
      remove it?
reflection: >-
  One call of `leader` can pop thousands of bids. Why are all the calls together still quick?
