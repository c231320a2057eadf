def large_club():
    return [[1 + 2 * i for i in range(100_000)], 90_000, 310_000]
