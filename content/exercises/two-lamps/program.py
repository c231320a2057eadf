class Lamp:
    def __init__(self, level):
        self.level = level

    def brighten(self, steps):
        self.level = self.level + steps


desk = Lamp(1)
hall = Lamp(1)
nearest = desk

nearest.brighten(2)
print(desk.level, hall.level)

nearest = hall
nearest.brighten(desk.level)
print(desk.level, hall.level)

hall = Lamp(0)
print(nearest.level, hall.level)
