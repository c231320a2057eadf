def long_season():
    dishes = [1 + i % 25_000 for i in range(100_000)]
    dishes[90_000] = 7
    return [dishes, 50_000, 2]


def generous_limit():
    return [[1] * 30_000 + [2, 3] * 35_000, 50_000, 25_000]
