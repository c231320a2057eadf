def crowded_auction():
    calls = [("Auction",)]
    for bidder in range(50_000):
        calls.append(("bid", bidder, 1 + bidder * 7919 % 50_000))
    for bidder in sorted(range(50_000), key=lambda bidder: -(bidder * 7919 % 50_000))[:16_000]:
        calls += [("leader",), ("withdraw", bidder), ("leader",)]
    return calls
