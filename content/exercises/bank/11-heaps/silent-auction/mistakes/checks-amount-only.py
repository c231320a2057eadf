import heapq


class Auction:
    def __init__(self):
        self.heap = []
        self.standing = {}
        self.time = 0

    def bid(self, bidder, amount):
        self.time += 1
        self.standing[bidder] = -amount
        heapq.heappush(self.heap, (-amount, self.time, bidder))

    def withdraw(self, bidder):
        self.standing[bidder] = None

    def leader(self):
        while self.heap:
            amount, _, bidder = self.heap[0]
            if self.standing[bidder] == amount:
                return bidder
            heapq.heappop(self.heap)
        return -1
