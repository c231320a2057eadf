# Leave this class as it is.
class Barrel:
    def __init__(self, size):
        self.size = size
        self.water = 0

    def pour(self, litres):
        """Take in as much as fits, and return how much is spilled."""
        taken = min(litres, self.size - self.water)
        self.water += taken
        return litres - taken

    def stored(self):
        return self.water

    def __str__(self):
        return f"{self.water}/{self.size}"


class LinkedBarrel(Barrel):
    def __init__(self, size, next_barrel):
        super().__init__(size)
        self.next_barrel = next_barrel

    def pour(self, litres):
        overflow = super().pour(litres)
        return self.next_barrel.pour(overflow)

    def stored(self):
        return super().stored() + self.next_barrel.water

    def __str__(self):
        return super().__str__() + " > " + str(self.next_barrel)


# Leave everything below as it is. Hone uses it to try out your code.
def rain(sizes, showers):
    first = Barrel(sizes[-1])
    for size in reversed(sizes[:-1]):
        first = LinkedBarrel(size, first)
    spilled = [first.pour(litres) for litres in showers]
    return spilled, first.stored(), str(first)
