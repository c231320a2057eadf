def two_reversed_trains():
    return [list(range(120_000, 0, -2)) + list(range(200_000, 120_000, -2))]
