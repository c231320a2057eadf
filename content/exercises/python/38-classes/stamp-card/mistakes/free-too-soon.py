class StampCard:
    def __init__(self, needed):
        self.needed = needed
        self.collected = 0

    def buy(self):
        if self.collected + 1 == self.needed:
            self.collected = 0
            return True
        self.collected += 1
        return False

    def stamps(self):
        return self.collected
