class Ledger:
    def __init__(self, opening):
        # Both lists have their top at the cursor, and a first item that is no entry.
        self.before = [(0, opening, opening)]  # amount, balance after it, lowest balance so far
        self.after = [(0, 0)]  # amount, lowest running total from just before it onwards

    def insert(self, amount):
        _, balance, lowest = self.before[-1]
        balance += amount
        self.before.append((amount, balance, min(lowest, balance)))

    def erase(self):
        if len(self.before) > 1:
            self.before.pop()

    def move_left(self):
        if len(self.before) > 1:
            amount, _, _ = self.before.pop()
            _, dip = self.after[-1]
            self.after.append((amount, amount + dip))

    def move_right(self):
        if len(self.after) > 1:
            amount, _ = self.after.pop()
            self.insert(amount)

    def lowest(self):
        _, balance, lowest = self.before[-1]
        _, dip = self.after[-1]
        return min(lowest, balance + dip)
