import heapq


class Auction:
    def __init__(self):
        self.heap = []
        self.standing = {}
        self.time = 0

    def bid(self, bidder, amount):
        self.time += 1
        self.standing[bidder] = self.time
        heapq.heappush(self.heap, (-amount, bidder, self.time))

    def withdraw(self, bidder):
        self.standing[bidder] = None

    def leader(self):
        while self.heap:
            _, bidder, time = self.heap[0]
            if self.standing[bidder] == time:
                return bidder
            heapq.heappop(self.heap)
        return -1
