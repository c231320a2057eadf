class Kettle:
    def __init__(self, cups):
        self.cups = cups

    def pour(self):
        self.cups -= 1

    def refill(self):
        cups = 6


red, blue = Kettle(4), Kettle(2)
red.pour()
blue.refill()
print(red.cups, blue.cups)
