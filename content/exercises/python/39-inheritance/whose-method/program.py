class Room:
    def rate(self):
        return 50

    def bill(self, nights):
        return self.rate() * nights


class Suite(Room):
    def rate(self):
        return super().rate() + 30


print(Room().bill(2), Suite().bill(2))
