class Auction:
    def __init__(self):
        self.bids = []

    def bid(self, bidder, amount):
        self.withdraw(bidder)
        self.bids.append((bidder, amount))

    def withdraw(self, bidder):
        self.bids = [bid for bid in self.bids if bid[0] != bidder]

    def leader(self):
        best, highest = -1, 0
        for bidder, amount in self.bids:
            if amount > highest:
                best, highest = bidder, amount
        return best
