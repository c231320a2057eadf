import heapq


class Auction:
    def __init__(self):
        self.heap = []
        self.standing = {}
        self.time = 0

    def bid(self, bidder, amount):
        self.time += 1
        self.standing[bidder] = self.time
        heapq.heappush(self.heap, (-amount, self.time, bidder))

    def withdraw(self, bidder):
        self.standing[bidder] = None

    def leader(self):
        while self.heap:
            _, time, bidder = heapq.heappop(self.heap)
            if self.standing[bidder] == time:
                return bidder
        return -1
