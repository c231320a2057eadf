import heapq


class Auction:
    def __init__(self):
        self.heap = []  # (-amount, time, bidder), including bids that no longer stand
        self.standing = {}  # for each bidder, the time of their standing bid
        self.time = 0

    def bid(self, bidder, amount):
        self.time += 1
        self.standing[bidder] = self.time
        heapq.heappush(self.heap, (-amount, self.time, bidder))

    def withdraw(self, bidder):
        self.standing[bidder] = None

    def leader(self):
        while self.heap:
            _, time, bidder = self.heap[0]
            if self.standing[bidder] == time:
                return bidder
            heapq.heappop(self.heap)
        return -1
