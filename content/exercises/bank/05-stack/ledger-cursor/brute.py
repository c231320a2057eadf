class Ledger:
    def __init__(self, opening):
        self.opening = opening
        self.entries = []
        self.cursor = 0

    def insert(self, amount):
        self.entries.insert(self.cursor, amount)
        self.cursor += 1

    def erase(self):
        if self.cursor > 0:
            self.cursor -= 1
            del self.entries[self.cursor]

    def move_left(self):
        if self.cursor > 0:
            self.cursor -= 1

    def move_right(self):
        if self.cursor < len(self.entries):
            self.cursor += 1

    def lowest(self):
        balances = [self.opening]
        for amount in self.entries:
            balances.append(balances[-1] + amount)
        return min(balances)
