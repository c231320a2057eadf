class TravelCard:
    def __init__(self, cap):
        self.cap = cap
        self.money = 0
        self.spent_today = 0

    def top_up(self, amount):
        self.money += amount

    def ride(self, fare):
        charge = min(fare, self.cap - self.spent_today)
        if fare > self.money:
            return False
        self.money -= charge
        self.spent_today += charge
        return True

    def new_day(self):
        self.spent_today = 0

    def balance(self):
        return self.money
