METRES_PER_TIN = 12


def painted_area(length, height):
    area = length * height * 2
    return area


def tins_needed(length, height, coats):
    painted_area(length, height)
    return (area * coats + METRES_PER_TIN - 1) // METRES_PER_TIN
