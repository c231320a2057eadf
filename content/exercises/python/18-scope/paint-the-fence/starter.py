METRES_PER_TIN = 12


def painted_area():
    area = length * height * 2


def tins_needed(length, height, coats):
    painted_area()
    return (area * coats + METRES_PER_TIN - 1) // METRES_PER_TIN
